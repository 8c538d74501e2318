id: ibn-wasil
name:
  ar: ابن واصل
  en: Ibn Wasil
  translit: Ibn Wāṣil
born: 604
died: 697
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - syria
  - egypt
aliases:
  full:
    - محمد بن سالم بن نصر الله
  laqab:
    - جمال الدين
  nisba:
    - الحموي
ids:
  shamela: 2749
  openiti: 0697IbnWasil
  wikidata: Q174325
  viaf: "317285473"
  tdv: ibn-vasil
sources:
  - work: kahhala
    at: 10/17
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/138
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-vasil
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
