- id: inarat-al-duja
  name:
    ar: إنارة الدجى في مغازي خير الورى
    en: Inarat al-Duja
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9772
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
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled
