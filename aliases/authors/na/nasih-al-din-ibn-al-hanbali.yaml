id: nasih-al-din-ibn-al-hanbali
name:
  ar: ناصح الدين ابن الحنبلي
  en: Nasih al-Din Ibn al-Hanbali
born: 554
died: 634
prominence: 2
school: hanbali
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن نجم بن عبد الوهاب
  kunya:
    - أبو الفرج
  laqab:
    - ناصح الدين
  nisba:
    - الأنصاري
    - الدمشقي
ids:
  shamela: 12
  openiti: 0634IbnNajmIbnHanbaliJazari
  tdv: ibnul-hanbeli-nasihuddin
sources:
  - work: kahhala
    at: 5/197
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/524
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-hanbeli-nasihuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
