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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
