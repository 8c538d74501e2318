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
  sources:
    - work: idah
      at: 1/185
      for:
        - name
        - author
    - work: hadiyya
      at: 2/24
      for:
        - name
        - author
  review:
    status: model-labelled
