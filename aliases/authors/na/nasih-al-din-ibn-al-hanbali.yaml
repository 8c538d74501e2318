id: nasih-al-din-ibn-al-hanbali
name:
  ar: ناصح الدين ابن الحنبلي
  en: Nasih al-Din Ibn al-Hanbali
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
