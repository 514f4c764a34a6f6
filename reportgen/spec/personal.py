"""Headers that announce a person's name, address, phone number or position."""

import re

from reportgen.spec.names import words

_WHO = (
    "your|first|last|full|given|family|middle|maiden|nick|user|contact|respondent|participant|recipient|student|pupil"
    "|employee|staff|manager|supervisor|teacher|patient|customer|client|parent|child|mother|father|interviewer"
    "|enumerator|interviewee|member|head"
)
_NAME = (
    rf"({_WHO})( s)? ?names?|names? of (the |your )?({_WHO})|[fls]name|surname|forename|name and surname"
    r"|prenoms?|(votre|ton) nom|nom (de famille|complet|d utilisateur)|nom d(u|e l|e la) (repondant|enquete|salarie)e?"
    r"|(vor|nach|familien|benutzer)name|(ihr|dein) name|apellidos?|(su|tu) nombre|nombre completo|cognome|sobrenome"
    r"|nome completo|(seu|tuo) nome|(voor|achter)naam|nazwisko|imie|nama lengkap|фамилия|фио|ваше имя"
)
_NAME_ALONE = "names?|nom|nombres?|nome|naam|namn|navn|nama|имя|ad soyad"
_CONTACT = (
    r"e ?mails?( ?address)?|courriel|correo|mail address|почта|(tele)?phone( ?(number|no))?|tele?fon\w*|tel|whatsapp"
    r"|(mobile|cell|contact) ?(number|no|phone)|(numero de )?portable|celular|cellulare|handynummer|телефон\w*"
    r"|ip ?addr(ess)?|(adresse|direccion|indirizzo) ip|ip adresse"
    r"|(your|home|postal|street|mailing) address|(votre|ihre) adresse|adresse postale|anschrift|domicilio|endereco"
)
_CONTACT_ALONE = r"ip|mail|mobile|(address|adresse|adres|direccion|indirizzo|адрес|street|strasse)( line)?( ?\d)?"
_POSITION = r"(location)?(latitude?|longitude?)|gps\w*|geo ?(point|location)|(breiten|langen)grad|(lat|long)itudine"
_POSITION_ALONE = "lat|lon|long|lng|coordinates|широта|долгота"
_UNSPACED = "姓名|氏名|名前|电话|電話|手机号|邮箱|メールアドレス|住所|地址|이름|전화번호|الاسم"
_IDENTITY = re.compile(rf"\b({_NAME}|{_CONTACT})\d*\b|^({_NAME_ALONE}|{_CONTACT_ALONE})( optional| \d)?$|{_UNSPACED}")
_PLACE = re.compile(rf"\b({_POSITION})\b|^({_POSITION_ALONE})$")


def asks_identity(header: str) -> bool:
    """The cells must confirm it: "Email" also heads a tick box, or the rating of a channel."""
    return _IDENTITY.search(words(header)) is not None


def asks_position(header: str) -> bool:
    return _PLACE.search(words(header)) is not None
