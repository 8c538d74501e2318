id: safi-al-din-ibn-shukr
name:
  ar: صفي الدين ابن شكر
  en: Safi al-Din Ibn Shukr
born: 548
died: 622
prominence: 2
school: maliki
fields:
  - statesman
regions:
  - egypt
aliases:
  full:
    - عبد الله بن علي بن الحسين بن عبد الخالق
  kunya:
    - أبو محمد
  laqab:
    - صفي الدين
  nisba:
    - الدميري
    - الشيبي
    - العبدري
sources:
  - work: kahhala
    at: 6/87
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/460
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
