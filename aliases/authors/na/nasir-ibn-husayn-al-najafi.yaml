id: nasir-ibn-husayn-al-najafi
name:
  ar: ناصر بن حسين النجفي
  en: Nasir ibn Husayn al-Najafi
born: 1069
died: 1118
prominence: 1
regions:
  - iraq
aliases:
  full:
    - ناصر بن حسين
  nisba:
    - الحسني
    - النجفي
sources:
  - work: kahhala
    at: 13/69
    for:
      - name
      - born
      - died
review:
  status: model-labelled
