// Made by `make locales`.
{
  const texts = {
    "iw8jh": "(bot)",
    "1y048": "1e",
    "frh9u": "Gelijkspel",
    "v3a07": [
        "Je woord moet {count} letter hebben.",
        "Je woord moet {count} letters hebben."
    ],
    "k4o6w": "Wie je blokkeert, kan je niets sturen, niet meedoen aan wat jij leidt en wordt niet aan je gekoppeld. De speler hoort het niet.",
    "ngv37": "Er is een tegenstander!",
    "311lr": "Er is een ronde bezig. Je doet mee vanaf de volgende.",
    "7dssw": [
        "Een woord moet {count} letter hebben.",
        "Een woord moet {count} letters hebben."
    ],
    "sokpg": "Niet in het woord: {letters}.",
    "p65gp": "{name} toevoegen",
    "dtls9": "Gevorderd",
    "opi3y": [
        "Van de spelers werd je {place}, met {count} punt.",
        "Van de spelers werd je {place}, met {count} punten."
    ],
    "6zmra": [
        "Een speler die het eerder oploste, doet niet meer mee.",
        "{count} spelers die het eerder oplosten, doen niet meer mee."
    ],
    "abmxt": [
        "Een ander spel kent er misschien nog {count}.",
        "Een ander spel kent er misschien nog {count}."
    ],
    "ot0yp": "Een andere speler leidt de rondes tot je terugkomt. Gebruik Beheren om het groepsspel voor iedereen te stoppen.",
    "en4sz": "Nog een ronde?",
    "3yxh0": "Backspace",
    "i85ky": "Zullen we vrienden worden? Dan kijken we wie het verborgen woord het eerst vindt: {link}",
    "v2e56": "Doe het beter",
    "5tkhf": "Blokkeren",
    "swtbe": "Geblokkeerd. Je kunt dit ongedaan maken op de pagina Instellingen.",
    "2m1ph": "Bot",
    "en238": "Bot, makkelijk",
    "8yix4": "Bot, moeilijk",
    "1lrhn": "Bot, gewoon",
    "6uyk7": "Op het nippertje!",
    "dsynd": "Uitdaging van {name}",
    "nlbn1": "Woorden nakijken",
    "g2pg3": "Controleer deze rij",
    "ofpyi": "Kies wie je wilt hernoemen, helpen of verwijderen.",
    "l5k4s": "Kies wie je wilt hernoemen, helpen, verplaatsen of verwijderen.",
    "b4jqu": "Sluiten",
    "3vb2d": "Hint: {clue}",
    "gho61": "Zoek mee naar het verborgen woord!",
    "jcvbc": "Verder",
    "33nqm": [
        "Verder in het {language}, {count} letter",
        "Verder in het {language}, {count} letters"
    ],
    "ya4qx": [
        "Verder met dat van gisteren in het {language}, {count} letter",
        "Verder met dat van gisteren in het {language}, {count} letters"
    ],
    "acpxe": "Gekopieerd. Plak het waar je wilt.",
    "xhzx5": "Kopiëren",
    "3o3fg": "Kopieer het zelf",
    "z9766": "VERLOREN",
    "i1h62": "Uitnodiging van {name} weigeren",
    "u7mtx": "Verbinding verbroken",
    "j20yr": "Sluiten: {notice}",
    "7lt6z": "Klaar",
    "a9j0x": "Ergens anders: {letters}.",
    "95fz0": "Stoppen",
    "92li9": "De wedstrijd nu stoppen?",
    "3ubsa": "Het groepsspel stoppen?",
    "l081t": "De ronde nu stoppen?",
    "gli9o": "Alle plaatsen zijn bezet",
    "d3zpk": "Iedereen is weg.",
    "5fay0": "Alle spelers verliezen hun plek en het evenement gaat niet door.",
    "ssut1": "Alle spelers verliezen hun plek. De deuren gaan 15 minuten voor het evenement weer open.",
    "lhrjg": "Alle spelers verliezen hun plek. Jij houdt de resultaten.",
    "9qott": "Iedereen die nog raadt is weg. Als je de ronde stopt, tellen hun borden niet.",
    "lcgs": "Iedereen die nog raadt is weg. Over {time} kun je de ronde stoppen.",
    "uam4x": "Bekend, en bijna even goed.",
    "ihmb": [
        "Als vijfde opgelost, goed voor {count} punt.",
        "Als vijfde opgelost, goed voor {count} punten."
    ],
    "3p9eq": "Vul eerst de lege vakjes in.",
    "aomdq": "Eindstand",
    "dltk1": [
        "Als eerste opgelost, goed voor {count} punt.",
        "Als eerste opgelost, goed voor {count} punten."
    ],
    "sipja": [
        "Als vierde opgelost, goed voor {count} punt.",
        "Als vierde opgelost, goed voor {count} punten."
    ],
    "ne3xs": "Vrienden om uit te nodigen",
    "crmjz": "Opgeven telt als verlies.",
    "rt52l": "Als je opgeeft, telt dit woord als gemist. Je solostatistieken veranderen niet.",
    "eq4iu": "Naar je kamer",
    "j2fzv": "Overdragen aan {name}?",
    "n7ccv": "{name} uitnodigen",
    "whvve": "De ronde stopt voor iedereen, en opgeloste borden leveren punten op.",
    "8nfa7": "Ze is gestopt omdat er een tegenstander kwam.",
    "hxq59": "Je stopte vóór de eerste poging, dus dit spel telt niet.",
    "jk8ko": "Gelijkspel!",
    "w8qak": "Doe mee",
    "241ie": "Weer meedoen",
    "9xmxh": "Doe mee op {address} met {code}",
    "njzxa": "Verlaten",
    "wuhcy": "Weggaan zonder punten",
    "ipqmx": "Je kamer verlaten?",
    "5jhd7": "Gemiddeld {number} over.",
    "rkhw0": "Je viel af doordat je het groepsspel verliet.",
    "cj4s9": "{name} weer toelaten",
    "brw9t": "Evenveel punten, dus de snelste speler wint.",
    "sjgqp": "Gelijk: {won}–{lost}",
    "ruhdi": "Tegenstanders zoeken…",
    "pgv2r": [
        "De kleuren zijn {count} cijfer: 0, 1 of 2.",
        "De kleuren zijn {count} cijfers, elk 0, 1 of 2."
    ],
    "vov25": "Meesterlijk!",
    "dy4uv": "Kan het antwoord zijn.",
    "8kbei": "Moderators lezen dit, maar zien niet wie het stuurde.",
    "gpcd4": "Meer voor {name}: verwijderen of blokkeren",
    "gkbh7": "Nieuw over {time}",
    "da2wd": "Nu komt de finale: wie het woord als eerste oplost, wint.",
    "c6ran": "Volgende ronde",
    "qtwys": "Volgende ronde over {time}",
    "1m7pm": "Goed gedaan!",
    "ndq9q": "Geen enkel account heeft een spelersnaam die begint met “{text}”.",
    "i8oln": "Telt niet",
    "zihs2": "Telt niet",
    "flftg": "Er past geen woord. Rij {row} spreekt de andere tegen: controleer de kleuren.",
    "kfb5k": "Nr. {number} zegt: “Ik ben {name}”",
    "8c8bf": "Niemand heeft dit woord gevonden.",
    "r112b": "Er doet nog niemand mee.",
    "avs3u": "Niemand hier heet zo.",
    "h1du3": "Er wacht nog niemand met deze opties. Je kunt intussen tegen een bot racen.",
    "sn64v": "Niemand loste het op.",
    "g6lxj": "Niemand die nog in de race is, heeft het opgelost.",
    "ljpou": "Deze keer wint niemand",
    "q4qy8": [
        "Geen van onze antwoorden past, dus dit komt uit het hele woordenboek: nog {count} woord over.",
        "Geen van onze antwoorden past, dus dit komt uit het hele woordenboek: nog {count} woorden over."
    ],
    "3qw0g": "Normaal",
    "hsr2v": "Nog niet opgeslagen. {reason}",
    "hb3m4": "Niet opgelost",
    "a736v": "Deze keer niet",
    "ju1x": "Niet {word}. {why}",
    "1vdid": "Je weet nog niets. Typ een woord en druk op Enter.",
    "87cem": "Meldingen staan uit op dit apparaat.",
    "ivtpk": "Meldingen staan aan op dit apparaat.",
    "jh09o": "Meldingen zijn niet toegestaan, dus ze staan nog uit.",
    "7r4it": "Offline. Opnieuw verbinden…",
    "kpubk": "Bij rij {row}",
    "ihmtk": "Nog één minuut.",
    "9wgr7": "Alleen wie het oplost, gaat door.",
    "3hq57": "Alleen wie het woord oplost, gaat door.",
    "oq4yn": "Alleen jij bent nog aan het raden.",
    "1b4x": "Geen rijen meer",
    "9ci4v": "Geen rijen meer.",
    "k0epx": "Tijd om",
    "z8vf5": "Tempo gezet!",
    "27rct": "Groepsspel {code}",
    "kwnxs": "Groepsspel {code}: {link}",
    "krdww": "Spelen",
    "fxoiy": "Nog een keer",
    "oo587": "Je speelt voor de lol",
    "mqrs2": "De punten beslisten tussen de laatst overgebleven spelers.",
    "ymy33": [
        "De punten beslisten tussen de {count} overgebleven speler.",
        "De punten beslisten tussen de {count} overgebleven spelers."
    ],
    "71483": "Pure tovenarij!",
    "2ayz3": "Snellere spelers hebben alle plaatsen al ingenomen.",
    "r7xzp": "Wie van ons vindt het verborgen woord het eerst?",
    "swkhu": "De race is gestart!",
    "kxkm": "Rating",
    "a6t1b": "Opnieuw verbinden",
    "gq1u6": "Alle weigeren ({number})",
    "9qvpj": "Vriend verwijderen",
    "dtg08": "{name} verwijderen",
    "n7a5x": "{name} verwijderen?",
    "qooe9": "Melden of blokkeren",
    "s908k": "{name} melden of blokkeren",
    "y90yp": "{word} melden",
    "qvq4l": [
        "Nog plek voor {count}",
        "Nog plek voor {count}"
    ],
    "1qoot": "Kamer {code}",
    "vtbau": "Kamer {code}: {link}",
    "i0o9u": "Ronde 1: race naar de Wizordle!",
    "mlpvf": "Ronde {round}",
    "ayiuo": "Ronde {round} van {rounds}",
    "4pppu": [
        "Ronde {round}: je hebt {count} punt, gelijk",
        "Ronde {round}: je hebt {count} punten, gelijk"
    ],
    "7bedw": [
        "Ronde {round}: je hebt {count} punt, {gap} voor",
        "Ronde {round}: je hebt {count} punten, {gap} voor"
    ],
    "hv05t": [
        "Ronde {round}: je hebt {count} punt, {gap} achter",
        "Ronde {round}: je hebt {count} punten, {gap} achter"
    ],
    "pl661": "Rij {row}",
    "ntbx3": "Rij {row} van {rows}: {letters}.",
    "3ocfb": "Rij {row}: leeg",
    "jngfw": "Rij {row}: {letters}",
    "yvwcn": "OPGELOST",
    "fdz90": "Opgeslagen.",
    "zmlur": "Opslaan…",
    "df0pq": [
        "Stand na {count} ronde",
        "Stand na {count} rondes"
    ],
    "dpqsw": [
        "Als tweede opgelost, goed voor {count} punt.",
        "Als tweede opgelost, goed voor {count} punten."
    ],
    "fpge3": "Kijk wie er heeft gespeeld, in een nieuw tabblad",
    "izou2": "Delen",
    "mgs3": [
        "Toon {count} woord",
        "Toon alle {count} woorden"
    ],
    "ar1uk": "Je ziet er {shown} van de {total}. Typ een naam om de anderen te vinden.",
    "xkpef": "Inloggen",
    "bcbd4": "Tot nu toe: {letters}.",
    "c9p75": "Opgelost in rij {row}!",
    "g1e3s": "Opgelost! Wacht hier op je punten.",
    "do81c": "Opgelost, voor de lol",
    "hrlpf": "Opgelost. Goed gespeeld!",
    "2suar": "Opgelost: rij {row}, {time}",
    "5jxz1": "Iemand anders zegt dat ook. Vraag naar het nummer op het scherm.",
    "racj4": "Snelheid beslist: bij elk woord gaat de snelste helft door, en wie als laatste overblijft wint.",
    "8btx6": [
        "Snelheid beslist: de eerste die het woord oplost, gaat door.",
        "Snelheid beslist: de eerste {count} die het woord oplossen, gaan door."
    ],
    "dg2gd": "Betoverend!",
    "ozjm2": "Stand",
    "73i1o": "Het evenement eerder starten?",
    "mcpgg": "Begint over {time}",
    "1unj": "Begint met {letter}",
    "fe6o2": "Blijven",
    "ceux7": "Blijf om met de anderen mee te kijken en het antwoord te zien.",
    "jrvs2": "Ben je er nog? Typ een letter, anders verlaat je de ronde.",
    "2ze5w": "Gestopt, niet opgelost",
    "djgtc": "Team {team}",
    "wtxri": "Team {team} staat {place}",
    "swt86": "Tekst om te kopiëren",
    "u42vv": "Bedankt. Een redacteur kijkt naar {word}.",
    "66729": "Bedankt. Een moderator kijkt ernaar.",
    "j14rs": "Daarmee stopt je groepsspel voor iedereen.",
    "3glec": "Dat bestand is te groot: het maximum is {size} kB.",
    "t0w0h": "Dat is geannuleerd, of dit apparaat heeft geen passkey.",
    "4siz0": "Dat was het",
    "5efwu": "De cyrillische “{letter}” is geen letter in het {language}.",
    "6forc": "De Griekse “{letter}” is geen letter in het {language}.",
    "61vj8": "De Latijnse “{letter}” is geen letter in het {language}.",
    "o9ygr": "De Wizordle was je te slim af.",
    "56xa0": "De deur is op slot, of je hebt geen plek meer.",
    "trtp8": "De deur is op slot, dus je kunt niet terugkomen.",
    "fj802": "Het evenement is afgelopen. Bedankt voor het meespelen!",
    "95r8b": "Wie het als eerste oplost, wint",
    "f7ehg": [
        "De eerste die het volgende woord oplost, gaat door.",
        "De eerste {count} die het volgende woord oplossen, gaan door."
    ],
    "u3cx4": "Het spel heeft cookies nodig om je bord te onthouden. Sta ze toe voor deze site en laad de pagina opnieuw.",
    "lgfpj": "Het hoogste totaal wint.",
    "yrhu7": "De spelleider",
    "pu8j": "De spelleider is weg, dus jij leidt de rondes.",
    "aewf": "De spelleider is weg. Een andere speler leidt de rondes.",
    "hqzym": "De spelleider is weg. Tot die terug is, kun jij de rondes leiden.",
    "35edc": "De spelleider is terug.",
    "7y5wc": "Misschien start de spelleider nog een wedstrijd.",
    "xzxc2": "Wie als laatste overblijft wint, ongeacht de punten.",
    "tna69": "De laatste plaats is bezet",
    "ce549": "Het laatste woord was",
    "qujpd": [
        "De wedstrijd gebruikt {rounds} van de {count} woord.",
        "De wedstrijd gebruikt {rounds} van de {count} woorden."
    ],
    "p59at": "Volgende keer beter!",
    "dxa55": "De volgende speler racet tegen dit bord, en je hoort wie er wint.",
    "x82qr": "De ronde eindigde toen alleen jij nog aan het raden was.",
    "yyuqi": "De ronde is afgelopen.",
    "1zq9s": "De site is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.",
    "zivda": "De site had geen startwoord, dus deze ronde telt niet.",
    "rj4": "De beheerders hebben deze speler geschorst, en de plek is vervallen.",
    "mdp92": "De huidige stand bepaalt wie er wint.",
    "xsdjo": "Het woord was",
    "m09ni": "Het woord was {word}.",
    "6lmv9": "Het bord van deze speler telt dan niet.",
    "pz55m": "Het verlies van deze speler blijft staan.",
    "bxwiz": "De naam en de punten verdwijnen, en deze speler kan pas weer meedoen als jij dat toelaat.",
    "u6gf9": "De winst van deze speler blijft staan.",
    "5ia4l": "Er zijn meer rondes dan woorden, dus sommige woorden komen terug.",
    "6rtrk": "Er is één ronde per woord.",
    "2fz7c": "Deze speler geeft het bord op en leidt het groepsspel, en jij wordt speler.",
    "tremx": "Deze persoon speelde hier al als {name}.",
    "npfjo": "Deze speler leidt vanaf nu het groepsspel.",
    "nq2k3": "Deze speler kan daarna niet meer in deze kamer komen.",
    "dsjvc": [
        "Als derde opgelost, goed voor {count} punt.",
        "Als derde opgelost, goed voor {count} punten."
    ],
    "fi7tw": "Deze browser kan geen passkeys gebruiken.",
    "zxudx": "Deze browser kon de meldingendienst niet bereiken. Probeer het later opnieuw.",
    "zlokz": "In deze browser mag de pagina niet voor je kopiëren. Selecteer de tekst en kies Kopiëren.",
    "5u1yf": "Dit apparaat heeft al een passkey voor je account.",
    "p00t5": "Dit apparaat kon geen passkey gebruiken.",
    "y2mwm": "Dit is de finale.",
    "24b5b": "Deze wedstrijd is het evenement zelf. Het wordt op de geplande tijd niet opnieuw gespeeld.",
    "tm5du": "Deze pagina stuurde te veel tegelijk of staat in te veel tabbladen open.",
    "t4slv": "Deze kamer kan niet meer kijkers aan, of deze pagina heeft te vaak verbinding gemaakt.",
    "wnr2l": "Deze kamer is gesloten",
    "59mq0": "Deze kamer is gesloten. Bedankt voor het meespelen!",
    "5kdfj": "Deze ronde is zonder jou begonnen.",
    "aqk0v": "Deze ronde telt dan als verlies, zonder punten, en je rating kan dalen.",
    "ee4y9": "Deze ronde telt dan als verlies, zonder punten.",
    "hbxja": "De spelers die nog raadden waren weg, dus de ronde is gestopt en hun borden tellen niet.",
    "dbt8u": "De tijd liep af terwijl de site platlag, dus niemand valt af.",
    "kaiv8": "De tijd liep af terwijl de site platlag, dus onopgeloste borden tellen niet.",
    "t1etd": "De tijd liep af terwijl de site platlag.",
    "t042p": "De tijd is om.",
    "bgrzp": "Om een kamer te openen geef je je plek in Versus op.",
    "32f1q": "Om een kamer te openen geef je je plek in kamer {code} op.",
    "yusus": "Om {name} in een eigen kamer uit te nodigen geef je je plek in Versus op.",
    "jviir": "Om {name} in een eigen kamer uit te nodigen geef je je plek in kamer {code} op.",
    "4xi5v": "Om met {name} mee te doen geef je je plek in Versus op.",
    "nsoly": "Om met {name} mee te doen geef je je plek in kamer {code} op.",
    "mj28n": "Om Versus te spelen geef je je huidige plek in Versus op.",
    "tdfx0": "Om Versus te spelen geef je je plek in kamer {code} op.",
    "2smvd": "Te veel schermen",
    "66mk8": "Nog twee: wie het vindt, sluit de ronde!",
    "798tw": "Typ je code",
    "2vxtr": "Deblokkeren",
    "7n3mw": "{name} deblokkeren",
    "oes4d": "GEWONNEN",
    "toyut": "Wacht bij de deur",
    "dikx0": "Op mijn punten wachten",
    "7onti": "Wacht op een tegenstander",
    "un3uq": "Wachten tot nog een speler startklaar is…",
    "v5r99": "Wachten op meer spelers…",
    "egbo4": "Wachten tot er iemand meedoet…",
    "5jw0y": "Wachten tot de spelleider start…",
    "8qztx": "Wachten op de volgende ronde…",
    "pl8wm": "Wachten tot {name} start…",
    "f24nz": "Kijk mee op {address} met {code}",
    "q28fm": "Meekijken",
    "h0z01": "Knap getoverd!",
    "ifv9f": "Goed gespeeld, allemaal!",
    "ffpbp": "Wat is er mis?",
    "2y3gi": "Wie of wat?",
    "v42tb": "Wie de link opent, krijgt jouw woord en racet tegen een opname van jou. Je hoort hoe het ging.",
    "c6497": "Je rating wordt berekend…",
    "ws88k": "VERLOREN!!!",
    "hxx9t": "GEWONNEN!!",
    "usw3a": "Het dagwoord van gisteren telt nog {time} mee voor je reeks.",
    "gwawr": "Komt nog",
    "3ilvh": "Jij",
    "9jvbt": "Je zit nu in team {team}.",
    "7xfj8": "Je bent niet meer in deze kamer",
    "v2dn2": "Je bent offline. Er is niets verloren gegaan: probeer het opnieuw als je verbinding hebt.",
    "kg5f3": "Je bent uitgelogd",
    "u4kq2": "Jij bent nu de spelleider.",
    "163k0": [
        "Je werd {place} van de {total}, met {count} punt.",
        "Je werd {place} van de {total}, met {count} punten."
    ],
    "6c1n8": [
        "Je werd {place}, met {count} punt.",
        "Je werd {place}, met {count} punten."
    ],
    "rf54y": "Je kunt doorspelen voor de lol.",
    "1s422": "Je kunt nu niet meekijken",
    "5dw5n": "Je geeft dit woord op.",
    "rtnd9": "Je hebt een plaats!",
    "ellnj": "Je bent uitgelogd.",
    "rl8xu": "Je bent geschorst",
    "youmk": "Je bent geschorst.",
    "hjgbj": "Je hebt nog geen poging gedaan, dus opgeven telt niet mee.",
    "p49wx": "Deze afvalrace was al begonnen toen je kwam, dus je kunt niet winnen. Speel voor de lol mee tot de volgende.",
    "opd46": "Je kwam later, dus je kon deze keer niet winnen.",
    "7xjd6": "Je kwam later, dus je speelt voor de lol.",
    "k3xz7": "Je staat {won}–{lost} voor",
    "trdti": "Je speelt mee vanaf de volgende wedstrijd.",
    "gatmh": "Je speelt mee vanaf de volgende ronde.",
    "nw0wp": "Je loste het als {place} op, maar vertrok.",
    "rbbgd": "Je loste het op, maar snellere spelers hadden alle plaatsen al ingenomen.",
    "qzzm0": "Je gaat alleen door als niemand het oplost.",
    "ycqly": "Je staat {won}–{lost} achter",
    "7gfpl": "Je viel af in ronde {round}.",
    "8c7fo": "Je was de hele ronde afwezig.",
    "y3yqr": "Je deed niet mee aan deze ronde.",
    "gwj9z": "Je ligt dan uit de afvalrace.",
    "mzzkz": "Jij wint!",
    "33lsj": "Je bent startklaar zodra je weer verbinding hebt.",
    "2g0uv": "Je geeft je plek op.",
    "lxra7": "Je hebt geen verbinding. Probeer het zo opnieuw.",
    "3tgng": "Je rijen zijn op.",
    "m99h9": "Je bent afgevallen en speelt voor de lol.",
    "9crtc": [
        "Je staat {place} van de {total}, met {count} punt.",
        "Je staat {place} van de {total}, met {count} punten."
    ],
    "yg20": [
        "Je staat {place}, met {count} punt.",
        "Je staat {place}, met {count} punten."
    ],
    "sd3ze": "Je eerste woord was het antwoord!",
    "tgvgd": "Je heet hier nu {name}.",
    "5ukft": "Je krijgt je punten aan het einde van de ronde. Als je nu weggaat, krijg je er geen en telt het als verlies, waardoor je rating kan dalen.",
    "5kjb": "Je krijgt je punten aan het einde van de ronde. Als je nu weggaat, krijg je er geen en telt het als verlies.",
    "hlkdh": "Je punten blijven staan voor als je terugkomt.",
    "26v2q": "Je rating volgt later",
    "op5uo": "Tegenstander",
    "ifqap": "Opname van je tegenstander. {ending}.",
    "zqhrn": "Je plek is vrijgegeven.",
    "1m99g": [
        "Je plek blijft nog {count} seconde bewaard.",
        "Je plek blijft nog {count} seconden bewaard."
    ],
    "ttx65": "Je sessie is beëindigd, misschien in een ander tabblad.",
    "oalpn": "Je team werd {place}.",
    "vvred": "Je team scoort het gemiddelde van zijn spelers.",
    "h6xyg": "Jouw team wint!",
    "afoiv": "Jouw beurt: typ ieders eerste woord",
    "8fzrj": "Gemist",
    "a5in9": "Opgelost",
    "p8x5c": "Toevoegen",
    "oksqh": "In een spel",
    "8z7ir": "Offline",
    "ise5g": "Online",
    "zgkwj": "Accepteren",
    "am25k": "{name} accepteren",
    "hg7hu": "Intrekken",
    "6ez39": "Verzoek aan {name} intrekken",
    "g39cz": "Weigeren",
    "bk4oy": "{name} weigeren",
    "fzth": "Je bent nog in de race",
    "vgj5f": "{points} punten",
    "zqa6q": "Afvalrace",
    "semf3": "Gevraagd",
    "a3cfj": "Geblokkeerd",
    "cn6dc": "Bevriend",
    "isccs": "Uitgenodigd",
    "8x06a": "Verwijderen",
    "so9x9": "Later gekomen",
    "n9cpy": "Als laatste over",
    "b56cy": "Afgevallen in ronde {round}",
    "qiz22": "Nog in de race",
    "i635y": "Vertrokken",
    "hkgyt": "vertrokken",
    "7ntgj": "Af",
    "knr16": "Spelleider",
    "x8wkk": "Afwezig",
    "r94gv": "Uitgespeeld",
    "99o33": "Niet startklaar",
    "u2upm": "Speelt",
    "ssrad": "Startklaar",
    "x1sox": "Verwijderd",
    "yb65": "Opgelost",
    "wnadf": "afwezig",
    "hicmh": "geholpen",
    "wlkk2": "voorlopig",
    "civyx": "Toelaten",
    "i99fw": "Verlaten",
    "gygwv": "Ontspannen",
    "89drq": "Start",
    "jvmyz": "leeg",
    "zo9r": "zit er niet in",
    "6pf88": "ergens anders",
    "53lg4": "goed",
    "e7zxj": "Uitnodigen",
    "mccm0": "Meer",
    "e5dg0": "moeilijke modus",
    "vutq9": "Je doet mee!",
    "1fgq4": "Nog in de race",
    "8uly0": "Speel",
    "l91oj": "Score",
    "ynj34": "de laatste met {placed} goed en {misplaced} ergens anders",
    "woiyp": "Je rijen zijn op",
    "8st26": "geen timer",
    "uthve": "Je bent afgevallen",
    "t8kgs": [
        "{count} letter",
        "{count} letters"
    ],
    "f4yq9": "rij {row}",
    "4u2vp": "{taken} van {total}",
    "h9mut": "team {team}",
    "vtapu": "Overdragen",
    "ofw95": "woorden van de spelleider",
    "310t5": "Enter",
    "7vnco": "Je bent door!",
    "u25cc": "Melden",
    "io55x": "Melden",
    "x6tjx": "met een token",
    "2egmu": [
        "{count} keer gelijk",
        "{count} keer gelijk"
    ],
    "m07u": [
        "{count} gevonden.",
        "{count} gevonden."
    ],
    "ak27k": [
        "Nog {count} speler in de race.",
        "Nog {count} spelers in de race."
    ],
    "fhqlq": [
        "{count} over",
        "{count} over"
    ],
    "e8gtj": [
        "{count} letter",
        "{count} letters"
    ],
    "uiemy": [
        "Er is nog {count} speler",
        "Er zijn nog {count} spelers"
    ],
    "dlu9j": [
        "Nog {count} andere speler in de race",
        "Nog {count} andere spelers in de race"
    ],
    "mtyba": [
        "{count} van de {total} klaar voor nog een ronde.",
        "{count} van de {total} klaar voor nog een ronde."
    ],
    "jgri8": [
        "{count} van {total} opgelost",
        "{count} van {total} opgelost"
    ],
    "d4jal": [
        "{count} van de {total} loste het op",
        "{count} van de {total} losten het op"
    ],
    "xpzn": [
        "{count} online",
        "{count} online"
    ],
    "ijl5d": [
        "{count} speler",
        "{count} spelers"
    ],
    "zh9zh": [
        "{count} speler is startklaar.",
        "{count} spelers zijn startklaar."
    ],
    "gdn22": [
        "{count} speler tot nu toe",
        "{count} spelers tot nu toe"
    ],
    "pqor3": [
        "{count} speler loste het op.",
        "{count} spelers losten het op."
    ],
    "s5eu6": [
        "{count} open verzoek",
        "{count} open verzoeken"
    ],
    "b3qe1": [
        "{count} ronde",
        "{count} rondes"
    ],
    "zs7dx": [
        "Nog {count} bezig",
        "Nog {count} bezig"
    ],
    "ocb20": [
        "{count} team",
        "{count} teams"
    ],
    "ko7e0": [
        "{count} wachtende",
        "{count} wachtenden"
    ],
    "8xxah": [
        "Er wacht {count} speler met deze opties.",
        "Er wachten {count} spelers met deze opties."
    ],
    "j213o": [
        "{count} woord",
        "{count} woorden"
    ],
    "wzpbv": [
        "Nog {count} woord over op onze lijst.",
        "Nog {count} woorden over op onze lijst."
    ],
    "wc1ef": [
        "Nog {count} woord over.",
        "Nog {count} woorden over."
    ],
    "16jc0": [
        "{count} woord weg",
        "{count} woorden weg"
    ],
    "nty4s": [
        "Reeks: {count} dag",
        "Reeks: {count} dagen"
    ],
    "ptaa2": [
        "Nog {free} van {count} plaats vrij",
        "Nog {free} van {count} plaatsen vrij"
    ],
    "9fm8n": "{letter} (niet op plaats {places})",
    "g6ljo": "{minutes} min",
    "cpazl": "{name} (bot)",
    "ikz2u": [
        "{name} en nog {count} ander losten het op!",
        "{name} en nog {count} anderen losten het op!"
    ],
    "hecf2": "{name} kan nu weer meedoen, met de code of link van het groepsspel.",
    "gp2wt": "{name} nodigt je uit voor een race.",
    "63bhw": "{name} kiest het eerste woord…",
    "c5nhp": [
        "{name} staat net voor je, met {count} punt meer.",
        "{name} staat net voor je, met {count} punten meer."
    ],
    "hkikl": "{name} staat net voor je: evenveel punten, maar sneller.",
    "wq1ii": "{name} heeft geen rijen meer.",
    "7p40d": "{name} is nog verbonden.",
    "78nrl": "{name} is vertrokken.",
    "azci6": "{name} loste het op in rij {row}!",
    "azcij": "{name} loste het op in rij {row}.",
    "cnjiz": "{name} loste het als {place} op, maar vertrok.",
    "yb30w": "{name} wint!",
    "nfv57": "Het eerste woord van {name} was het antwoord!",
    "crauo": "Opname van {name}. {ending}.",
    "ykm45": "{number}e",
    "ykmwp": "{number}e",
    "ykn4a": "{number}e",
    "yknb3": "{number}e",
    "muyy4": "Als {place} opgelost, in rij {row}.",
    "3o6r": [
        "{place}, {count} punt",
        "{place}, {count} punten"
    ],
    "5aaay": [
        "{points} punt",
        "{points} punten"
    ],
    "upid7": [
        "{used} van {count} rij gebruikt",
        "{used} van {count} rijen gebruikt"
    ],
    "adar6": "“{letter}” is geen letter in het {language}."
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
