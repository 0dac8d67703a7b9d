from pathlib import Path

import pytest

from pipeline.sources.text import Unreadable, as_saved

RUSSIAN = "Кошка Собака Молоко Ёлка Школа Книга Яблоко Самолёт Дерево Солнце"
GREEK = "Γάτα Σκύλος Θάλασσα Ήλιος Βιβλίο Σχολείο Δέντρο Μήλο Νερό Ψωμί"
CZECH = "Kočka Řeka Žába Dům Měsíc Čaj Příběh Lžíce Šťáva Kůň"


def read(data, language=""):
    return as_saved(data, Path("words.txt"), language).text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Café", "cp1252"),
        ("Tiger’s “den” – £5, 20°C, ½ price, 5 µm, Brand™…", "cp1252"),
        ("Café Piñata Smørrebrød Crème Über Façade", "cp1252"),
        ("¿Qué? Niño ¡Olé! Pingüino 1º", "cp1252"),
        ("Größe Äpfel Süß STRAßE Öl", "cp1252"),
        ("Œuf Créée Noël Été À", "cp1252"),
        ("Größe Äpfel Süß Mädchen", "mac_roman"),
        ("Café Crème Été Forêt", "mac_roman"),
        ("Niño Camión Búho Árbol", "mac_roman"),
        ("Größe Äpfel Süß Mädchen", "cp850"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN.lower(), "cp1251"),
        (RUSSIAN, "koi8_r"),
        ("Їжак Сонце Річка Європа Ґанок", "cp1251"),
        (GREEK, "cp1253"),
        (GREEK.lower(), "cp1253"),
        (CZECH, "cp1250"),
        ("Żółw Łódź Książka Słońce Gęś", "cp1250"),
        ("Işık Ağaç Güneş Çiçek Kapı İnek", "cp1254"),
        ("老虎 钢琴 灯塔 雨伞 学校 苹果 太阳 月亮", "gbk"),
        ("ねこ いぬ さくら 学校 電車 りんご", "cp932"),
        ("שלום כלב חתול בית ספר מים שמש ירח תפוח", "cp1255"),
        (RUSSIAN, "utf-16-le"),
        (GREEK, "utf-16-be"),
    ],
)
def test_an_old_encoding_is_told_from_the_words(text, encoding):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("accented", ["château", "gâteau", "Noël", "forêt", "Financiële", "pão"])
def test_a_short_list_with_one_accented_word_is_western(accented):
    text = f"Castle;{accented}\nCar;carpet\n"
    assert read(text.encode("cp1252")) == text


def test_the_language_settles_what_the_bytes_cannot():
    assert read("Kočka".encode("cp1250"), "cs") == "Kočka"
    assert read("Kočka".encode("cp1250"), "fr") == "Koèka"


def test_an_unclear_encoding_shows_its_readings(monkeypatch):
    tie = [{"encoding": name, "confidence": 0.1} for name in ("cp1250", "cp1257")]
    monkeypatch.setattr("chardet.detect_all", lambda *_, **__: tie)
    with pytest.raises(Unreadable, match=r'line 2 may say .*"Řeka" \(Windows-1250\).* UTF-8'):
        read("Word\nŘeka\nKůň\nMěsíc".encode("cp1250"))


def test_one_stray_byte_does_not_garble_a_utf8_file():
    with pytest.raises(Unreadable, match="line 3 is not in UTF-8"):
        read("Café\nNiño\n".encode() + "Süß".encode("cp1252"))


@pytest.mark.parametrize(
    ("language", "words", "encoding", "doubts"),
    [
        ("cs", "Tiger Piano Moon Kočka", "cp1250", [(7, 'Windows-1252, which gives "Koèka"')]),
        ("en", "Tiger Ёлка Кошка Школа", "cp1251", [(5, 'Windows-1251, which gives "Ёлка"')]),
        ("ru", "Tiger Ёлка Кошка Школа", "cp1251", []),
        ("pt-BR", "Tiger Piano Moon Café", "cp1252", []),
        ("cs", "Tiger Piano Moon Kočka", "utf-16", []),
    ],
)
def test_a_source_read_in_another_languages_encoding_is_doubted(
    knock_twice, language, words, encoding, doubts
):
    file = knock_twice.with_words(words.split()).set("language", language).path / "invitations.yaml"
    file.write_bytes(file.read_text("utf-8").encode(encoding))
    found = [f for f in knock_twice.unmeasured().findings if f.rule == "odd-encoding"]
    assert [(f.line, f.message.removeprefix("this is read as ")) for f in found] == doubts
