id: ibn-hijji
name:
  ar: ابن حجي
  en: Ibn Hijji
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
