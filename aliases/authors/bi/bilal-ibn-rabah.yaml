id: bilal-ibn-rabah
name:
  ar: بلال بن رباح
  en: Bilal ibn Rabah
  translit: Bilāl ibn Rabāḥ
died: 20
prominence: 4
regions:
  - hijaz
  - syria
aliases:
  nisba:
    - الحبشي
ids:
  tdv: bilal-i-habesi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
