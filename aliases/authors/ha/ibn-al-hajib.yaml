id: ibn-al-hajib
name:
  ar: ابن الحاجب
  en: Ibn al-Hajib
  translit: Ibn al-Ḥājib
born: about 570
died: 646
prominence: 4
school: maliki
tradition: sunni
fields:
  - grammarian
  - jurist
  - legal-theorist
regions:
  - egypt
  - syria
teachers:
  - abu-al-qasim-al-shatibi
aliases:
  full:
    - عثمان بن عمر بن أبي بكر
  kunya:
    - أبو عمرو
  laqab:
    - جمال الدين
  nisba:
    - الكردي
    - المالكي
ids:
  shamela: 1685
  openiti: 0646IbnCumarIbnHajibKurdi
  wikidata: Q6533412
  viaf: "29665940"
  tdv: ibnul-hacib
note: Maliki jurist and grammarian, author of standard textbooks of syntax, morphology and legal theory.
sources:
  - work: kahhala
    at: 6/265
    for:
      - name
      - died
      - school
    says:
      born: 570
  - work: hadiyya
    at: 1/654
    for:
      - name
      - died
      - school
    says:
      born: 570
  - work: tdv
    at: ibnul-hacib
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
