"""What a nickname may not say. The lists are model-labelled."""

# Refused wherever they stand, once the innocent words that hold them are taken out.
OFFENSIVE_ANYWHERE = """
    arsehole asshole bastard bitch blowjob bollock bullshit cocksuck cumshot cumslut cunt dickhead dildo
    dumbass faggot fuck gangbang handjob hitler jackass jizz killjew kkk molester nazi nigga nigger
    paedo pedophil penis porn pussy rapist retard shit siegheil slut tranny twat vagina wanker wetback whore
"""
INNOCENT = """
    ashkenazi badminton benazir broadminded cushit harshit ishit kshitij matsushit monazit nazia nazim nazir
    niggard octopussy penistone peshitt pussycat pussyfoot retardan scunthorpe shita shiti shito shitz
    slutsk snigger swanker therapist toppenish twatch twater twatkin twatson twatt yoshit
"""

# Refused only as words of their own, since many names hold them.
OFFENSIVE_ALONE = """
    anal anus arse ass boobs clit cock cocks cum fag fck fuk incest milf paki pedo piss rape sex tits wank wog
"""

STAFF_ANYWHERE = "admin moderator wizordle"
STAFF_ALONE = "curator helpdesk mod mods official staff support sysop system"
