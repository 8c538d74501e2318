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
  - work: taqrib
    at: "779"
    for:
      - name
  - work: tdv
    at: bilal-i-habesi
    for:
      - died
review:
  status: model-labelled
