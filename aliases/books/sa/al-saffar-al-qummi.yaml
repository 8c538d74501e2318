- id: basair-al-darajat
  name:
    ar: بصائر الدرجات
    en: Basa'ir al-Darajat
    translit: Baṣāʼir al-darajāt
  genres:
    - hadith-collections
    - creed
  prominence: 3
  primary_hadith: true
  review:
    status: model-labelled
