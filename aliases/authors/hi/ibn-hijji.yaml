id: ibn-hijji
name:
  ar: ابن حجي
  en: Ibn Hijji
born: 751
died: 816
prominence: 2
school: shafii
aliases:
  full:
    - أحمد بن حجي بن موسى
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - السعدي
    - الدمشقي
ids:
  shamela: 2958
  openiti: 0816IbnHijji
  tdv: ibn-hicci
sources:
  - work: kahhala
    at: 1/188
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-hicci
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
