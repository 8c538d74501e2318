id: hamza-al-zayyat
name:
  ar: حمزة الزيات
  en: Hamza al-Zayyat
  translit: Ḥamzah al-Zayyāt
born: 80
died: 156
prominence: 3
regions:
  - iraq
aliases:
  full:
    - حمزة بن حبيب
  kunya:
    - أبو عمارة
  nisba:
    - الكوفي
ids:
  tdv: hamza-b-habib
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
