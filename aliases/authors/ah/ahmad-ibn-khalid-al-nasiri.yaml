id: ahmad-ibn-khalid-al-nasiri
name:
  ar: أحمد بن خالد الناصري
  en: Ahmad ibn Khalid al-Nasiri
  translit: Aḥmad ibn Khālid al-Nāṣirī
born: 1250
died: 1315
prominence: 3
school: maliki
tradition: sunni
fields:
  - historian
regions:
  - morocco
aliases:
  known-as:
    - الناصري السلاوي
  full:
    - أحمد بن خالد بن محمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الناصري
    - السلاوي
    - الدرعي
ids:
  shamela: 1724
  openiti: 1315Salawi
  wikidata: Q2827465
  tdv: selavi-ahmed-b-halid
sources:
  - work: kahhala
    at: 1/214
    for:
      - name
      - born
      - died
  - work: tdv
    at: selavi-ahmed-b-halid
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
