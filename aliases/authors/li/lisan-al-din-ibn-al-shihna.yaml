id: lisan-al-din-ibn-al-shihna
name:
  ar: لسان الدين ابن الشحنة
  en: Lisan al-Din Ibn al-Shihna
died: 882
prominence: 1
school: hanafi
aliases:
  full:
    - أحمد بن محمد بن محمد
  kunya:
    - أبو الوليد
  nisba:
    - الثقفي
    - الحلبي
ids:
  shamela: 1684
  openiti: 0882LisanDinIbnShihnaHalabi
  tdv: ibnus-sihne-lisanuddin
sources:
  - work: kahhala
    at: 1/96
    for:
      - died
  - work: hadiyya
    at: 1/21
    for:
      - died
      - school
  - work: tdv
    at: ibnus-sihne-lisanuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
