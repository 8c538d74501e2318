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

- id: fadl-al-quran-al-saffar-al-qummi
  name:
    ar: فضل القرآن للصفار القمي
    en: Fadl al-Qur'an li-l-Saffar al-Qummi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/208
      for:
        - name
        - author
    - work: idah
      at: 2/199
      for:
        - name
        - author
  review:
    status: model-labelled
