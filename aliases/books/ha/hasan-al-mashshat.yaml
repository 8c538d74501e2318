- id: inarat-al-duja
  name:
    ar: إنارة الدجى في مغازي خير الورى
    en: Inarat al-Duja
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9772
      publisher: دار المنهاج
      place: جدة
      year: 1426/2006
  review:
    status: model-labelled

- id: al-taqrirat-al-saniyya
  name:
    ar: التقريرات السنية شرح المنظومة البيقونية في مصطلح الحديث
    en: al-Taqrirat al-Saniyya
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5970
      editor: فواز أحمد زمرلي
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1417/1996
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled
