// Made by `make locales`.
{
  const texts = {
    "iw8jh": "(Bot)",
    "1y048": "1.",
    "frh9u": "Remis",
    "v3a07": [
        "Ein Versuch braucht {count} Buchstaben.",
        "Ein Versuch braucht {count} Buchstaben."
    ],
    "k4o6w": "Wen du blockierst, kann dir nichts schicken, nirgends beitreten, wo du leitest, und wird dir nicht zugelost. Die Person erfährt es nicht.",
    "ngv37": "Jemand ist da!",
    "311lr": "Eine Runde läuft. Du spielst ab der nächsten.",
    "7dssw": [
        "Ein Wort braucht {count} Buchstaben.",
        "Ein Wort braucht {count} Buchstaben."
    ],
    "sokpg": "Nicht dabei: {letters}.",
    "p65gp": "{name} hinzufügen",
    "dtls9": "Knifflig",
    "opi3y": [
        "Einzeln bist du auf dem {place} Platz, mit {count} Punkt.",
        "Einzeln bist du auf dem {place} Platz, mit {count} Punkten."
    ],
    "6zmra": [
        "Eine Person, die früher gelöst hat, ist nicht mehr auf der Party.",
        "{count} Personen, die früher gelöst haben, sind nicht mehr auf der Party."
    ],
    "abmxt": [
        "Ein anderes Spiel kennt vielleicht {count} weiteres.",
        "Ein anderes Spiel kennt vielleicht {count} weitere."
    ],
    "ot0yp": "Bis du zurückkommst, leitet jemand anderes die Runden. Unter „Verwalten“ kannst du die Party für alle beenden.",
    "en4sz": "Noch eine Runde?",
    "3yxh0": "Rücktaste",
    "i85ky": "Lass uns Freunde sein und um die Wette das versteckte Wort suchen: {link}",
    "v2e56": "Kannst du’s besser?",
    "5tkhf": "Blockieren",
    "swtbe": "Blockiert. Du kannst das auf der Seite „Einstellungen“ rückgängig machen.",
    "2m1ph": "Bot",
    "en238": "Bot, leicht",
    "8yix4": "Bot, schwer",
    "1lrhn": "Bot, mittel",
    "6uyk7": "Haarscharf!",
    "dsynd": "Challenge von {name}",
    "nlbn1": "Wörter prüfen",
    "g2pg3": "Prüfe diese Zeile",
    "ofpyi": "Wähle eine Person: umbenennen, helfen oder entfernen.",
    "l5k4s": "Wähle eine Person: umbenennen, helfen, Team wechseln oder entfernen.",
    "b4jqu": "Schließen",
    "3vb2d": "Hinweis: {clue}",
    "gho61": "Komm und finde das versteckte Wort!",
    "jcvbc": "Weiter",
    "33nqm": [
        "Weiter auf {language}, {count} Buchstabe",
        "Weiter auf {language}, {count} Buchstaben"
    ],
    "ya4qx": [
        "Das von gestern auf {language} fortsetzen, {count} Buchstabe",
        "Das von gestern auf {language} fortsetzen, {count} Buchstaben"
    ],
    "acpxe": "Kopiert. Füg es ein, wo du willst.",
    "xhzx5": "Kopieren",
    "3o3fg": "Selbst kopieren",
    "z9766": "NIEDERLAGE",
    "i1h62": "Einladung von {name} ablehnen",
    "u7mtx": "Verbindung getrennt",
    "j20yr": "Schließen: {notice}",
    "7lt6z": "Fertig",
    "a9j0x": "Woanders: {letters}.",
    "95fz0": "Beenden",
    "92li9": "Match jetzt beenden?",
    "3ubsa": "Party beenden?",
    "l081t": "Runde jetzt beenden?",
    "gli9o": "Alle Plätze sind vergeben",
    "d3zpk": "Alle haben ihn verlassen.",
    "5fay0": "Alle verlieren ihren Platz, und das Event findet nicht statt.",
    "ssut1": "Alle verlieren ihren Platz. 15 Minuten vor dem Event ist wieder Einlass.",
    "lhrjg": "Alle verlieren ihren Platz. Du behältst die Ergebnisse.",
    "9qott": "Alle, die noch raten, sind weg. Wenn du die Runde beendest, zählen ihre Bretter nicht.",
    "lcgs": "Alle, die noch raten, sind weg. Du kannst die Runde in {time} beenden.",
    "uam4x": "Geläufig und fast so gut.",
    "ihmb": [
        "Gelöst auf Platz 5, das bringt {count} Punkt.",
        "Gelöst auf Platz 5, das bringt {count} Punkte."
    ],
    "3p9eq": "Füll zuerst die Lücken.",
    "aomdq": "Endstand",
    "dltk1": [
        "Zuerst gelöst, das bringt {count} Punkt.",
        "Zuerst gelöst, das bringt {count} Punkte."
    ],
    "sipja": [
        "Gelöst auf Platz 4, das bringt {count} Punkt.",
        "Gelöst auf Platz 4, das bringt {count} Punkte."
    ],
    "ne3xs": "Freunde einladen",
    "crmjz": "Aufgeben zählt als Niederlage.",
    "rt52l": "Wenn du aufgibst, gilt dieses Wort als nicht gelöst. Deine Solo-Statistik ändert sich nicht.",
    "eq4iu": "Zu deinem Raum",
    "j2fzv": "An {name} übergeben?",
    "n7ccv": "{name} einladen",
    "whvve": "Sie endet für alle, und gelöste Bretter bringen Punkte.",
    "8nfa7": "Sie wurde beendet, weil jemand dazukam.",
    "hxq59": "Das Spiel wurde vor dem ersten Versuch verlassen und zählt nicht.",
    "jk8ko": "Unentschieden!",
    "w8qak": "Beitreten",
    "241ie": "Wieder beitreten",
    "9xmxh": "Mitspielen auf {address} mit {code}",
    "njzxa": "Verlassen",
    "wuhcy": "Ohne Punkte gehen",
    "ipqmx": "Deinen Raum verlassen?",
    "5jhd7": "Lässt im Schnitt {number} übrig.",
    "rkhw0": "Du bist raus, weil du die Party verlassen hast.",
    "cj4s9": "{name} wieder zulassen",
    "brw9t": "Punktgleich, also gewinnt, wer schneller war.",
    "sjgqp": "Gleichstand {won}:{lost}",
    "ruhdi": "Suche nach Gegnern …",
    "pgv2r": [
        "Farben sind {count} Ziffer: 0, 1 oder 2.",
        "Farben sind {count} Ziffern, jeweils 0, 1 oder 2."
    ],
    "vov25": "Meisterhaft!",
    "dy4uv": "Mögliche Lösung.",
    "8kbei": "Die Moderation liest das, sieht aber nicht, von wem es kommt.",
    "gpcd4": "Mehr zu {name}: entfernen oder blockieren",
    "gkbh7": "Neue Wörter in {time}",
    "da2wd": "Jetzt kommt das Finale: Wer das Wort zuerst löst, gewinnt.",
    "c6ran": "Nächste Runde",
    "qtwys": "Nächste Runde in {time}",
    "1m7pm": "Gut gemacht!",
    "ndq9q": "Kein Konto hat einen Spitznamen, der mit „{text}“ beginnt.",
    "i8oln": "Zählt nicht",
    "zihs2": "Zählt nicht",
    "flftg": "Kein Wort passt. Zeile {row} widerspricht den anderen: Prüfe ihre Farben.",
    "kfb5k": "Nr. {number} sagt: „Ich bin {name}“",
    "8c8bf": "Dieses Wort hat niemand gefunden.",
    "r112b": "Noch ist niemand beigetreten.",
    "avs3u": "Hier heißt niemand so.",
    "h1du3": "Mit diesen Optionen wartet noch niemand. Du kannst solange gegen einen Bot spielen.",
    "sn64v": "Niemand hat es gelöst.",
    "g6lxj": "Niemand, der noch dabei ist, hat es gelöst.",
    "ljpou": "Diesmal hat niemand gewonnen",
    "q4qy8": [
        "Keine unserer Lösungen passt, darum gilt das ganze Wörterbuch: noch {count} Wort.",
        "Keine unserer Lösungen passt, darum gilt das ganze Wörterbuch: noch {count} Wörter."
    ],
    "3qw0g": "Normal",
    "hsr2v": "Noch nicht gespeichert. {reason}",
    "hb3m4": "Nicht gelöst",
    "a736v": "Diesmal nicht",
    "ju1x": "Nicht {word}. {why}",
    "1vdid": "Noch ist nichts bekannt. Tippe ein Wort und drück Enter.",
    "87cem": "Benachrichtigungen sind auf diesem Gerät aus.",
    "ivtpk": "Benachrichtigungen sind auf diesem Gerät an.",
    "jh09o": "Benachrichtigungen wurden nicht erlaubt und bleiben deshalb aus.",
    "7r4it": "Offline. Verbinde neu …",
    "kpubk": "In Zeile {row}",
    "ihmtk": "Noch eine Minute.",
    "9wgr7": "Nur wer löst, bleibt dabei.",
    "3hq57": "Nur wer das Wort löst, bleibt dabei.",
    "oq4yn": "Nur du rätst noch.",
    "1b4x": "Keine Zeile mehr",
    "9ci4v": "Keine Zeile mehr.",
    "k0epx": "Zeit abgelaufen",
    "z8vf5": "Vorgelegt!",
    "27rct": "Party {code}",
    "kwnxs": "Party {code}: {link}",
    "krdww": "Spielen",
    "fxoiy": "Noch mal",
    "oo587": "Zum Spaß dabei",
    "mqrs2": "Unter den zuletzt Verbliebenen haben die Punkte entschieden.",
    "ymy33": [
        "Bei {count} verbliebenen Person haben die Punkte entschieden.",
        "Unter den {count} Verbliebenen haben die Punkte entschieden."
    ],
    "71483": "Reine Zauberei!",
    "2ayz3": "Schnellere haben alle Plätze belegt.",
    "r7xzp": "Wer von uns findet das versteckte Wort zuerst?",
    "swkhu": "Es geht los!",
    "kxkm": "Wertung",
    "a6t1b": "Neu verbinden",
    "gq1u6": "Alle ablehnen ({number})",
    "9qvpj": "Freundschaft beenden",
    "dtg08": "{name} entfernen",
    "n7a5x": "{name} entfernen?",
    "qooe9": "Melden oder blockieren",
    "s908k": "{name} melden oder blockieren",
    "y90yp": "{word} melden",
    "qvq4l": [
        "Noch {count} Platz frei",
        "Noch {count} Plätze frei"
    ],
    "1qoot": "Raum {code}",
    "vtbau": "Raum {code}: {link}",
    "i0o9u": "Runde 1: Jagd auf das Wizordle!",
    "mlpvf": "Runde {round}",
    "ayiuo": "Runde {round} von {rounds}",
    "4pppu": [
        "Runde {round}: {count} Punkt, Gleichstand",
        "Runde {round}: {count} Punkte, Gleichstand"
    ],
    "7bedw": [
        "Runde {round}: {count} Punkt, {gap} Vorsprung",
        "Runde {round}: {count} Punkte, {gap} Vorsprung"
    ],
    "hv05t": [
        "Runde {round}: {count} Punkt, {gap} Rückstand",
        "Runde {round}: {count} Punkte, {gap} Rückstand"
    ],
    "pl661": "Zeile {row}",
    "ntbx3": "Zeile {row} von {rows}: {letters}.",
    "3ocfb": "Zeile {row}: leer",
    "jngfw": "Zeile {row}: {letters}",
    "yvwcn": "GELÖST",
    "fdz90": "Gespeichert.",
    "zmlur": "Wird gespeichert …",
    "df0pq": [
        "Stand nach {count} Runde",
        "Stand nach {count} Runden"
    ],
    "dpqsw": [
        "Gelöst auf Platz 2, das bringt {count} Punkt.",
        "Gelöst auf Platz 2, das bringt {count} Punkte."
    ],
    "fpge3": "Wer hat gespielt? (neuer Tab)",
    "izou2": "Teilen",
    "mgs3": [
        "{count} Wort zeigen",
        "Alle {count} Wörter zeigen"
    ],
    "ar1uk": "{shown} von {total} werden angezeigt. Gib einen Namen ein, um die anderen zu finden.",
    "xkpef": "Anmelden",
    "bcbd4": "Bisher: {letters}.",
    "c9p75": "In Zeile {row} gelöst!",
    "g1e3s": "Gelöst! Warte hier auf deine Punkte.",
    "do81c": "Gelöst, zum Spaß",
    "hrlpf": "Gelöst. Gut gespielt!",
    "2suar": "Gelöst: Zeile {row}, {time}",
    "5jxz1": "Das sagt noch jemand. Frag nach der Nummer auf dem Bildschirm.",
    "racj4": "Tempo entscheidet: Bei jedem Wort kommt die schnellere Hälfte weiter, und wer übrig bleibt, gewinnt.",
    "8btx6": [
        "Tempo entscheidet: Wer das Wort zuerst löst, bleibt dabei.",
        "Tempo entscheidet: Die ersten {count}, die das Wort lösen, bleiben dabei."
    ],
    "dg2gd": "Zauberhaft!",
    "ozjm2": "Stand",
    "73i1o": "Event vorzeitig starten?",
    "mcpgg": "Beginn in {time}",
    "1unj": "Beginnt mit {letter}",
    "fe6o2": "Bleiben",
    "ceux7": "Bleib, um den anderen zuzuschauen und die Lösung zu sehen.",
    "jrvs2": "Noch da? Tippe einen Buchstaben, sonst verlässt du die Runde.",
    "2ze5w": "Beendet, nicht gelöst",
    "djgtc": "Team {team}",
    "wtxri": "Team {team}: {place} Platz",
    "swt86": "Text zum Kopieren",
    "u42vv": "Danke. Die Redaktion sieht sich {word} an.",
    "66729": "Danke. Die Moderation sieht es sich an.",
    "j14rs": "Damit endet deine Party für alle.",
    "3glec": "Diese Datei ist zu groß: Erlaubt sind {size} KB.",
    "t0w0h": "Das wurde abgebrochen, oder dieses Gerät hat keinen passenden Passkey.",
    "4siz0": "Das war’s",
    "5efwu": "Das kyrillische „{letter}“ gibt es auf {language} nicht.",
    "6forc": "Das griechische „{letter}“ gibt es auf {language} nicht.",
    "61vj8": "Das lateinische „{letter}“ gibt es auf {language} nicht.",
    "o9ygr": "Das Wizordle ist entwischt.",
    "56xa0": "Die Tür ist abgeschlossen, oder du hast keinen Platz mehr.",
    "trtp8": "Die Tür ist abgeschlossen, du kannst also nicht zurück.",
    "fj802": "Das Event ist vorbei. Danke fürs Mitspielen!",
    "95r8b": "Wer zuerst löst, gewinnt",
    "f7ehg": [
        "Wer das nächste Wort zuerst löst, bleibt dabei.",
        "Die ersten {count}, die das nächste Wort lösen, bleiben dabei."
    ],
    "u3cx4": "Das Spiel braucht Cookies, um sich dein Brett zu merken. Erlaube sie für diese Website und lade die Seite neu.",
    "lgfpj": "Wer die meisten Punkte hat, gewinnt.",
    "yrhu7": "Die Spielleitung",
    "pu8j": "Die Spielleitung ist weg, also leitest du die Runden.",
    "aewf": "Die Spielleitung ist weg. Jemand anderes leitet die Runden.",
    "hqzym": "Die Spielleitung ist weg. Bis sie zurück ist, kannst du die Runden leiten.",
    "35edc": "Die Spielleitung ist zurück.",
    "7y5wc": "Die Spielleitung kann ein neues Match starten.",
    "xzxc2": "Wer übrig bleibt, gewinnt, egal mit wie vielen Punkten.",
    "tna69": "Der letzte Platz ist vergeben",
    "ce549": "Das letzte Wort war",
    "qujpd": [
        "Im Match werden {rounds} von {count} Wort gespielt.",
        "Im Match werden {rounds} von {count} Wörtern gespielt."
    ],
    "p59at": "Das nächste könnte deins sein.",
    "dxa55": "Wer als Nächstes kommt, tritt gegen dieses Brett an. Du erfährst, wer gewinnt.",
    "x82qr": "Die Runde endete, als nur du noch geraten hast.",
    "yyuqi": "Die Runde ist vorbei.",
    "1zq9s": "Die Website ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.",
    "zivda": "Die Website hatte kein Startwort, also zählt diese Runde nicht.",
    "rj4": "Das Website-Team hat diesen Zugang gesperrt, und der Platz ist weg.",
    "mdp92": "Der jetzige Stand entscheidet, wer gewinnt.",
    "xsdjo": "Das Wort war",
    "m09ni": "Das Wort war {word}.",
    "6lmv9": "Das Brett dieser Person zählt nicht.",
    "pz55m": "Die Niederlage dieser Person bleibt bestehen.",
    "bxwiz": "Name und Punkte verschwinden, und die Person kann erst wieder beitreten, wenn du sie zulässt.",
    "u6gf9": "Der Sieg dieser Person bleibt bestehen.",
    "5ia4l": "Es gibt mehr Runden als Wörter, also wiederholen sich Wörter.",
    "6rtrk": "Für jedes Wort gibt es eine Runde.",
    "2fz7c": "Die Person gibt ihr Brett ab und leitet die Party, und du spielst mit.",
    "tremx": "Die Person hat hier schon als {name} gespielt.",
    "npfjo": "Die Person leitet ab jetzt die Party.",
    "nq2k3": "Die Person kann diesem Raum nicht wieder beitreten.",
    "dsjvc": [
        "Gelöst auf Platz 3, das bringt {count} Punkt.",
        "Gelöst auf Platz 3, das bringt {count} Punkte."
    ],
    "fi7tw": "Dieser Browser unterstützt keine Passkeys.",
    "zxudx": "Dieser Browser konnte seinen Benachrichtigungsdienst nicht erreichen. Versuch es später noch einmal.",
    "zlokz": "Dieser Browser lässt die Seite nicht für dich kopieren. Markiere den Text und wähle „Kopieren“.",
    "5u1yf": "Dieses Gerät hat schon einen Passkey für dein Konto.",
    "p00t5": "Dieses Gerät konnte keinen Passkey verwenden.",
    "y2mwm": "Das ist das Finale.",
    "24b5b": "Dieses Match ist das Event selbst. Zur geplanten Zeit findet es dann nicht mehr statt.",
    "tm5du": "Diese Seite hat zu viel auf einmal gesendet oder ist in zu vielen Tabs offen.",
    "t4slv": "In diesem Raum schauen schon so viele zu wie möglich, oder diese Seite hat zu oft angefragt.",
    "wnr2l": "Dieser Raum ist geschlossen",
    "59mq0": "Dieser Raum ist geschlossen. Danke fürs Mitspielen!",
    "5kdfj": "Diese Runde hat ohne dich begonnen.",
    "aqk0v": "Diese Runde zählt dann als Niederlage ohne Punkte und kann deine Wertung senken.",
    "ee4y9": "Diese Runde zählt dann als Niederlage ohne Punkte.",
    "hbxja": "Alle, die noch raten mussten, waren weg. Die Runde wurde beendet, und ihre Bretter zählen nicht.",
    "dbt8u": "Die Zeit lief während eines Ausfalls der Website ab, also scheidet niemand aus.",
    "kaiv8": "Die Zeit lief während eines Ausfalls der Website ab, also zählen ungelöste Bretter nicht.",
    "t1etd": "Die Zeit lief während eines Ausfalls der Website ab.",
    "t042p": "Die Zeit ist um.",
    "bgrzp": "Um einen Raum zu erstellen, gibst du deinen Platz in VS auf.",
    "32f1q": "Um einen Raum zu erstellen, gibst du deinen Platz in Raum {code} auf.",
    "yusus": "Um {name} in einen eigenen Raum einzuladen, gibst du deinen Platz in VS auf.",
    "jviir": "Um {name} in einen eigenen Raum einzuladen, gibst du deinen Platz in Raum {code} auf.",
    "4xi5v": "Um mit {name} zu spielen, gibst du deinen Platz in VS auf.",
    "nsoly": "Um mit {name} zu spielen, gibst du deinen Platz in Raum {code} auf.",
    "mj28n": "Um VS zu spielen, gibst du deinen jetzigen Platz in VS auf.",
    "tdfx0": "Um VS zu spielen, gibst du deinen Platz in Raum {code} auf.",
    "2smvd": "Zu viele Bildschirme",
    "66mk8": "Noch zwei: Wer löst, beendet die Runde!",
    "798tw": "Gib deinen Code ein",
    "2vxtr": "Freigeben",
    "7n3mw": "{name} freigeben",
    "oes4d": "SIEG",
    "toyut": "An der Tür warten",
    "dikx0": "Auf Punkte warten",
    "7onti": "Warten auf ein Gegenüber",
    "un3uq": "Warten, bis noch jemand bereit ist …",
    "v5r99": "Warten auf weitere Mitspielende …",
    "egbo4": "Warten, bis jemand beitritt …",
    "5jw0y": "Warten, bis die Spielleitung startet …",
    "8qztx": "Warten auf die nächste Runde …",
    "pl8wm": "Warten, bis {name} startet …",
    "f24nz": "Zuschauen auf {address} mit {code}",
    "q28fm": "Zuschauen",
    "h0z01": "Gut gezaubert!",
    "ifv9f": "Ihr habt alle toll gespielt!",
    "ffpbp": "Was ist das Problem?",
    "2y3gi": "Wen oder was?",
    "v42tb": "Wer den Link öffnet, bekommt dein Wort und tritt gegen deine Aufzeichnung an. Du erfährst, wie es lief.",
    "c6497": "Deine Wertung wird berechnet …",
    "ws88k": "VERLOREN!!!",
    "hxx9t": "GEWONNEN!!",
    "usw3a": "Das Tagesrätsel von gestern zählt noch für deine Serie. Restzeit: {time}.",
    "gwawr": "Kommt noch",
    "3ilvh": "Du",
    "9jvbt": "Du bist jetzt in Team {team}.",
    "7xfj8": "Du bist nicht mehr in diesem Raum",
    "v2dn2": "Du bist offline. Nichts ist verloren: Versuch es wieder, wenn du verbunden bist.",
    "kg5f3": "Du bist abgemeldet",
    "u4kq2": "Du hast jetzt die Spielleitung.",
    "163k0": [
        "Du hast den {place} Platz von {total} erreicht, mit {count} Punkt.",
        "Du hast den {place} Platz von {total} erreicht, mit {count} Punkten."
    ],
    "6c1n8": [
        "Du hast den {place} Platz erreicht, mit {count} Punkt.",
        "Du hast den {place} Platz erreicht, mit {count} Punkten."
    ],
    "rf54y": "Du kannst zum Spaß weiterspielen.",
    "1s422": "Du kannst gerade nicht zuschauen",
    "5dw5n": "Du gibst dieses Wort auf.",
    "rtnd9": "Du bist weiter!",
    "ellnj": "Du wurdest abgemeldet.",
    "rl8xu": "Du wurdest gesperrt",
    "youmk": "Du wurdest gesperrt.",
    "hjgbj": "Du hast noch nicht geraten, Aufgeben zählt also nicht.",
    "p49wx": "Du bist nach dem Start dieses K.-o.-Spiels dazugekommen und kannst es nicht gewinnen. Spiel bis zum nächsten zum Spaß mit.",
    "opd46": "Du bist später dazugekommen und konntest diesmal nicht gewinnen.",
    "7xjd6": "Du kamst später dazu und spielst zum Spaß.",
    "k3xz7": "Du führst {won}:{lost}",
    "trdti": "Du spielst ab dem nächsten Match mit.",
    "gatmh": "Du spielst ab der nächsten Runde mit.",
    "nw0wp": "Du hast als {place} gelöst, bist aber gegangen.",
    "rbbgd": "Du hast es gelöst, aber Schnellere hatten schon alle Plätze.",
    "qzzm0": "Du bleibst nur dabei, wenn niemand löst.",
    "ycqly": "Du liegst {won}:{lost} zurück",
    "7gfpl": "Du bist in Runde {round} ausgeschieden.",
    "8c7fo": "Du warst die ganze Runde abwesend.",
    "y3yqr": "Du warst in dieser Runde nicht dabei.",
    "gwj9z": "Du scheidest aus dem K.-o.-Spiel aus.",
    "mzzkz": "Du gewinnst!",
    "33lsj": "Du bist bereit, sobald die Verbindung wieder steht.",
    "2g0uv": "Du gibst deinen Platz auf.",
    "lxra7": "Du bist nicht verbunden. Versuch es gleich noch einmal.",
    "3tgng": "Du hast keine Zeile mehr.",
    "m99h9": "Du bist raus und spielst zum Spaß.",
    "9crtc": [
        "Du bist auf dem {place} Platz von {total}, mit {count} Punkt.",
        "Du bist auf dem {place} Platz von {total}, mit {count} Punkten."
    ],
    "yg20": [
        "Du bist auf dem {place} Platz, mit {count} Punkt.",
        "Du bist auf dem {place} Platz, mit {count} Punkten."
    ],
    "sd3ze": "Dein Startwort war die Lösung!",
    "tgvgd": "Du heißt hier jetzt {name}.",
    "5ukft": "Deine Punkte gibt es am Ende der Runde. Wenn du jetzt gehst, bekommst du keine, und es zählt als Niederlage, die deine Wertung senken kann.",
    "5kjb": "Deine Punkte gibt es am Ende der Runde. Wenn du jetzt gehst, bekommst du keine, und es zählt als Niederlage.",
    "hlkdh": "Deine Punkte warten auf dich, falls du zurückkommst.",
    "26v2q": "Deine Wertung folgt später",
    "op5uo": "Gegenüber",
    "ifqap": "Aufzeichnung deines Gegenübers. {ending}.",
    "zqhrn": "Dein Platz wurde freigegeben.",
    "1m99g": [
        "Dein Platz bleibt noch {count} Sekunde reserviert.",
        "Dein Platz bleibt noch {count} Sekunden reserviert."
    ],
    "ttx65": "Deine Sitzung wurde beendet, vielleicht in einem anderen Tab.",
    "oalpn": "Dein Team hat den {place} Platz erreicht.",
    "vvred": "Dein Team bekommt den Schnitt seiner Mitglieder.",
    "h6xyg": "Dein Team gewinnt!",
    "afoiv": "Du bist dran: Tippe das Startwort",
    "8fzrj": "Ungelöst",
    "a5in9": "Gelöst",
    "p8x5c": "Hinzufügen",
    "oksqh": "Im Spiel",
    "8z7ir": "Offline",
    "ise5g": "Online",
    "zgkwj": "Annehmen",
    "am25k": "Anfrage von {name} annehmen",
    "hg7hu": "Zurückziehen",
    "6ez39": "Anfrage an {name} zurückziehen",
    "g39cz": "Ablehnen",
    "bk4oy": "Anfrage von {name} ablehnen",
    "fzth": "Du bist noch dabei",
    "vgj5f": "{points} Punkte",
    "zqa6q": "K. o.",
    "semf3": "Angefragt",
    "a3cfj": "Blockiert",
    "cn6dc": "Befreundet",
    "isccs": "Eingeladen",
    "8x06a": "Entfernen",
    "so9x9": "Später dazu",
    "n9cpy": "Übrig geblieben",
    "b56cy": "Raus in Runde {round}",
    "qiz22": "Noch dabei",
    "i635y": "Gegangen",
    "hkgyt": "gegangen",
    "7ntgj": "Raus",
    "knr16": "Leitung",
    "x8wkk": "Abwesend",
    "r94gv": "Fertig",
    "99o33": "Nicht bereit",
    "u2upm": "Spielt",
    "ssrad": "Bereit",
    "x1sox": "Entfernt",
    "yb65": "Gelöst",
    "wnadf": "abwesend",
    "hicmh": "Starthilfe",
    "wlkk2": "vorläufig",
    "civyx": "Zulassen",
    "i99fw": "Verlassen",
    "gygwv": "Entspannt",
    "89drq": "Start",
    "jvmyz": "Lücke",
    "zo9r": "nicht dabei",
    "6pf88": "woanders",
    "53lg4": "richtig",
    "e7zxj": "Einladen",
    "mccm0": "Mehr",
    "e5dg0": "Profimodus",
    "vutq9": "Du bist dabei!",
    "1fgq4": "Noch dabei",
    "8uly0": "Spiele",
    "l91oj": "Bewertung",
    "ynj34": "zuletzt {placed} richtig und {misplaced} woanders",
    "woiyp": "Du bist raus",
    "8st26": "ohne Zeitlimit",
    "uthve": "Du bist raus",
    "t8kgs": [
        "{count} Buchst.",
        "{count} Buchst."
    ],
    "f4yq9": "Zeile {row}",
    "4u2vp": "{taken} von {total}",
    "h9mut": "Team {team}",
    "vtapu": "Übergeben",
    "ofw95": "Wörter der Spielleitung",
    "310t5": "Enter",
    "7vnco": "Du bist weiter!",
    "u25cc": "Melden",
    "io55x": "Melden",
    "x6tjx": "mit Token",
    "2egmu": [
        "{count} Remis",
        "{count} Remis"
    ],
    "m07u": [
        "{count} gefunden.",
        "{count} gefunden."
    ],
    "ak27k": [
        "{count} ist noch dabei.",
        "{count} sind noch dabei."
    ],
    "fhqlq": [
        "{count} übrig",
        "{count} übrig"
    ],
    "e8gtj": [
        "{count} Buchstabe",
        "{count} Buchstaben"
    ],
    "uiemy": [
        "{count} weitere Person ist auch da",
        "{count} weitere sind auch da"
    ],
    "dlu9j": [
        "{count} weitere Person ist noch dabei",
        "{count} weitere sind noch dabei"
    ],
    "mtyba": [
        "{count} von {total} bereit für noch eine Runde.",
        "{count} von {total} bereit für noch eine Runde."
    ],
    "jgri8": [
        "{count} von {total} gelöst",
        "{count} von {total} gelöst"
    ],
    "d4jal": [
        "{count} von {total} hat es gelöst",
        "{count} von {total} haben es gelöst"
    ],
    "xpzn": [
        "{count} online",
        "{count} online"
    ],
    "ijl5d": [
        "{count} Person",
        "{count} Personen"
    ],
    "zh9zh": [
        "{count} Person ist bereit.",
        "{count} Personen sind bereit."
    ],
    "gdn22": [
        "Bisher {count} Person",
        "Bisher {count} Personen"
    ],
    "pqor3": [
        "{count} Person hat es gelöst.",
        "{count} Personen haben es gelöst."
    ],
    "s5eu6": [
        "{count} offene Anfrage",
        "{count} offene Anfragen"
    ],
    "b3qe1": [
        "{count} Runde",
        "{count} Runden"
    ],
    "zs7dx": [
        "{count} rät noch",
        "{count} raten noch"
    ],
    "ocb20": [
        "{count} Team",
        "{count} Teams"
    ],
    "ko7e0": [
        "{count} wartet",
        "{count} warten"
    ],
    "8xxah": [
        "{count} wartet mit diesen Optionen.",
        "{count} warten mit diesen Optionen."
    ],
    "j213o": [
        "{count} Wort",
        "{count} Wörter"
    ],
    "wzpbv": [
        "Noch {count} Wort auf unserer Liste.",
        "Noch {count} Wörter auf unserer Liste."
    ],
    "wc1ef": [
        "Noch {count} Wort.",
        "Noch {count} Wörter."
    ],
    "16jc0": [
        "{count} Wort raus",
        "{count} Wörter raus"
    ],
    "nty4s": [
        "Serie: {count} Tag",
        "Serie: {count} Tage"
    ],
    "ptaa2": [
        "Noch {free} von {count} Platz frei",
        "Noch {free} von {count} Plätzen frei"
    ],
    "9fm8n": "{letter} (nicht an Stelle {places})",
    "g6ljo": "{minutes} Min.",
    "cpazl": "{name} (Bot)",
    "ikz2u": [
        "{name} und {count} weitere Person haben es gelöst!",
        "{name} und {count} weitere haben es gelöst!"
    ],
    "hecf2": "{name} kann jetzt wieder beitreten, mit dem Code oder Link der Party.",
    "gp2wt": "{name} lädt dich zu einem Rennen ein.",
    "63bhw": "{name} wählt das Startwort …",
    "c5nhp": [
        "{name} liegt direkt vor dir, mit {count} Punkt Vorsprung.",
        "{name} liegt direkt vor dir, mit {count} Punkten Vorsprung."
    ],
    "hkikl": "{name} liegt direkt vor dir: punktgleich, aber schneller.",
    "wq1ii": "{name} ist raus.",
    "7p40d": "{name} ist noch verbunden.",
    "78nrl": "{name} ist gegangen.",
    "azci6": "{name} hat in Zeile {row} gelöst!",
    "azcij": "{name} hat in Zeile {row} gelöst.",
    "cnjiz": "{name} hat als {place} gelöst, ist aber gegangen.",
    "yb30w": "{name} gewinnt!",
    "nfv57": "Das Startwort von {name} war die Lösung!",
    "crauo": "Aufzeichnung von {name}. {ending}.",
    "ykm45": "{number}.",
    "ykmwp": "{number}.",
    "ykn4a": "{number}.",
    "yknb3": "{number}.",
    "muyy4": "Als {place} gelöst, in Zeile {row}.",
    "3o6r": [
        "{place} Platz, {count} Punkt",
        "{place} Platz, {count} Punkte"
    ],
    "5aaay": [
        "{points} Punkt",
        "{points} Punkte"
    ],
    "upid7": [
        "{used} von {count} Zeile verbraucht",
        "{used} von {count} Zeilen verbraucht"
    ],
    "adar6": "„{letter}“ ist auf {language} kein Buchstabe."
};
  const key = (text) =>
    [...text].reduce((sum, each) => (sum * 257 + each.codePointAt(0)) % 60466169, 0).toString(36);
  const find = (text, n = 1) => {
    const found = texts[key(text)];
    return Array.isArray(found) ? found[Number((n != 1))] : found;
  };
  window.django = {
    gettext: (text) => find(text),
    ngettext: (one, many, count) => find(one, count),
    pgettext: (context, text) => find(context + "\x04" + text),
    npgettext: (context, one, many, count) => find(context + "\x04" + one, count),
  };
}
