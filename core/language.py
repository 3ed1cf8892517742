"""Which of the four languages a message is in, from its script and its commonest words."""

import re

from core.locale import Language
from core.text import words

# A word that both languages use (no, me, a, he, come, pies, son, red) is in neither list.
_ENGLISH = frozenset(
    """the an is are was were be been am im its it i you we they she my our your his her their him them us this that
    these those what whats when where which who whos why how hows do does did dont doesnt didnt can cant could should
    would will wont must need needs have had having not isnt aint and or but if of on in at to for from with without by
    about up down off out over under into near there theres here today tomorrow yesterday now just all any some much
    many more too very got get going gonna gotta hello hey hi good morning thanks thank thx please help yes yeah guy
    guys crew man work working workers safety fall fell protection ladder ladders scaffold trench roof height feet
    rule rules required requirements training fire hurt hes shes someone somebody lunch late weather rain concrete
    steel crane noise limit hard hat gloves glasses heat water first aid silica asbestos lead rebar stairs""".split()
)
_SPANISH = frozenset(
    """el la los las un una unos unas de del al en y o pero si que cual cuales cuando donde como cuanto cuanta cuantos
    cuantas quien porque por para pa con sin sobre desde hasta entre es esta estan estoy estamos este esto ese esa eso
    hay ser fue era se le les lo te nos mi mis tu su sus yo nosotros ellos usted puedo puede pueden podemos debo debe
    deben tengo tiene tienen tenemos necesito necesita ocupo ocupa hago hace hacer hacemos voy va vamos andamos ando
    hoy ayer manana ahora ahorita ya aqui aca alla muy mas menos mucho muchas mil todo todos nada alguien algo bien
    hola buenos buenas buen dia dias tardes noches gracias favor ayuda ayuden auxilio socorro saludos amable listo
    trabajo trabajar trabajador trabajadores obra jefe companero cuadrilla seguridad altura andamio andamios escalera
    escaleras zanja zanjas techo arnes casco caida caidas cayo grua agua calor fuego incendio polvo ruido guantes lentes
    regla reglas norma requisitos uso usar respira sangre herido plomo silice asbesto primeros auxilios llego tarde
    baranda barandal barandales varilla concreto acero lluvia clima bano banos equipo peligro maxima minima""".split()
)
_SPANISH_ENDING = re.compile(r".{2}(?:cion|ciones|miento|ando|iendo|amos|emos|idad|ados?|adas?|idos?|encia|eros?)$")
_ENGLISH_ENDING = re.compile(r".{3}(?:ing|tions?|ments?|ness|ght|ly|ed)$")
_SPANISH_LETTERS = re.compile("[¿¡ñáéíóú]")
CITATION = re.compile(
    r"19\d\d\.\d+(?:\(\w{1,4}\))*|제\s*\d+\s*[조항호](?:의\s*\d+)?|第[\d一二三四五六七八九十百零]+[条款项]"
)
_HANGUL = re.compile("[가-힣ㄱ-ㅣ]")
_HAN = re.compile("[一-鿿]")
_ENOUGH_TEXT = 2000


def language_of(text: str) -> Language | None:
    """None when the text does not tell, as with "ok", a number or a citation."""
    text = CITATION.sub(" ", text[:_ENOUGH_TEXT])
    latin = [word for word in words(text) if word.isascii() and word.isalpha()]
    english = sum(word in _ENGLISH or bool(_ENGLISH_ENDING.search(word)) for word in latin)
    spanish = sum(word in _SPANISH or bool(_SPANISH_ENDING.search(word)) for word in latin)
    hangul, han = len(_HANGUL.findall(text)), len(_HAN.findall(text))
    if hangul + han > max(english, spanish):
        return "ko" if 2 * hangul >= han else "zh"
    if spanish and _SPANISH_LETTERS.search(text.lower()):
        spanish += 1
    # Spanglish borrows English nouns freely, while English seldom borrows Spanish grammar.
    if spanish > english or (spanish >= 2 and 2 * spanish >= english):
        return "es"
    return "en" if english else None
