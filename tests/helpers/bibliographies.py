"""The same three books in each bibliographic format: Ibn Rajab's, Ibn Rushd's and an unknown one."""

import json

import pymarc


def record(*lines, kind="a"):
    """From lines such as "100 1_$aName$d1058-1111"."""
    made = pymarc.Record(leader=f"00000n{kind}m a2200000 a 4500", force_utf8=True)
    for line in lines:
        tag, (head, *parts) = line[:3], line[4:].split("$")
        subfields = [pymarc.Subfield(part[0], part[1:]) for part in parts]
        indicators = pymarc.Indicators(*head.replace("_", " ")) if parts else None
        made.add_field(pymarc.Field(tag, indicators, subfields, head))
    return made


def as_xml(records):
    inner = b"\n".join(map(pymarc.record_to_xml, records))
    return b'<collection xmlns="http://www.loc.gov/MARC21/slim">\n' + inner + b"\n</collection>\n"


RECORDS = [
    record(
        "001 b1",
        "100 1_$6880-01$aIbn Rajab,$d-1393.",
        "240 10$aFatḥ al-bārī",
        "245 10$6880-02$aFatḥ al-bārī /$cli-Ibn Rajab.",
        "260 __$aal-Qāhirah :$bDār al-Ḥaramayn,$c1996.",
        "700 1_$aAverroes,$eeditor.",
        "880 1_$6100-01/(3/r$aابن رجب،",
        "880 10$6245-02/(3/r$aفتح الباري /",
    ),
    record("001 b2", "100 0_$aIbn Rushd,$d1126-1198", "245 10$aBidāyat al-mujtahid."),
    record("001 b3", "100 1_$aQqqq, Zzzz,$d1950-", "245 10$aXxxx."),
]
BIBTEX = r"""% A comment
@string{haramayn = {D{\=a}r al-{\d H}aramayn}}
@book{b1,
  title = {Fat\d{h} al-b\={a}r\={\i}}, author = {{Ibn Rajab}}, editor = {Averroes},
  publisher = haramayn, address = "al-Qāhirah", year = 1996,
}
@mvbook{b2, title = {Bidāyat {al-mujtahid}}, author = {{Ibn Rushd}}, date = {1975}}
@book{b3, title = {Xxxx}, author = {Qqqq, Zzzz and others}}
"""
RIS = """TY  - BOOK
ID  - b1
TI  - Fatḥ al-bārī
AU  - Ibn Rajab
A3  - Averroes
PB  - Dār al-Ḥaramayn
CY  - al-Qāhirah
PY  - 1996
ER  -

TY  - BOOK
ID  - b2
T1  - Bidāyat al-mujtahid
A1  - Ibn Rushd, 1126-1198
ER  -
TY - BOOK
ID - b3
TI - Xxxx
AU\xa0– Qqqq, Zzzz
ER -
"""
CSL = [
    {
        "id": "b1",
        "type": "book",
        "title": "<i>Fatḥ al-bārī</i>",
        "author": [{"literal": "Ibn Rajab"}],
        "editor": [{"family": "Averroes"}],
        "publisher": "Dār al-Ḥaramayn",
        "publisher-place": "al-Qāhirah",
        "issued": {"date-parts": [[1996, 2]]},
    },
    {"id": "b2", "type": "book", "title": "Bidāyat al-mujtahid", "author": [{"family": "Ibn Rushd"}]},
    {"id": "b3", "type": "book", "title": "Xxxx", "author": [{"family": "Qqqq", "given": "Zzzz"}]},
]
TEI = """<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>Our manuscripts</title>
  <msDesc><msIdentifier><idno>Or. 1</idno></msIdentifier><msContents>
    <!-- <msItem><title>Lost</title></msItem> -->
    <msItem xml:id='b1'>
      <title
         xml:lang="ar-Latn">Fatḥ
         al-bārī<note>Incomplete &amp; worn</note></title><title xml:lang="ar">فتح الباري</title>
      <author key="p1"><persName>Ibn Rajab, -1393</persName> (<persName>ابن رجب</persName>)</author>
    </msItem>
    <msItem xml:id="b2"><author ref="#rushd">Ibn Rushd</author><title>Bidāyat al-mujtahid</title></msItem>
    <msItem xml:id="b3"><author><persName><surname>Qqqq,</surname><forename>Zzzz</forename></persName>
      </author><title>Xxxx</title></msItem>
  </msContents></msDesc>
</teiHeader></TEI>
"""
FILES = {
    "MARC 21": b"".join(one.as_marc() for one in RECORDS),
    "MARCXML": as_xml(RECORDS),
    "BibTeX": BIBTEX.encode(),
    "RIS": RIS.encode(),
    "CSL-JSON": json.dumps(CSL, indent=1).encode(),
    "TEI": TEI.encode(),
}
