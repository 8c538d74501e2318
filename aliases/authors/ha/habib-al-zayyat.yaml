id: habib-al-zayyat
name:
  ar: حبيب الزيات
  en: Habib al-Zayyat
  translit: Ḥabīb al-Zayyāt
born: 1288
died: 1373
prominence: 2
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - حبيب بن نقولا بن إلياس
  nisba:
    - الدمشقي
ids:
  tdv: zeyyat-habib
sources:
  - work: kahhala
    at: 3/186
    for:
      - name
      - born
      - died
  - work: tdv
    at: zeyyat-habib
    for:
      - name
review:
  status: model-labelled
