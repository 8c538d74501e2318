id: al-maqqari
name:
  ar: المقري التلمساني
  en: al-Maqqari al-Tilimsani
  translit: al-Maqqarī al-Tilimsānī
born: about 986
died: 1041
prominence: 3
school: maliki
tradition: sunni
fields:
  - historian
  - litterateur
regions:
  - maghrib
  - egypt
aliases:
  known-as:
    - المقري
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - المقري
    - التلمساني
    - المالكي
ids:
  shamela: 710
  openiti: 1041Maqqari
  wikidata: Q293551
  viaf: "36425919"
  tdv: makkari-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/78
    for:
      - name
      - died
      - school
    says:
      born: 992
  - work: hadiyya
    at: 1/157
    for:
      - died
  - work: tdv
    at: makkari-ahmed-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
