- id: tatir-al-anam
  name:
    ar: تعطير الأنام في تعبير المنام
    en: Ta'tir al-Anam
  genres:
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - تعطير الأنام
    full-title:
      - تعطير الأنام في تفسير الأحلام
  editions:
    - shamela: 1217
  review:
    status: model-labelled

- id: al-hadiqa-al-nadiyya
  name:
    ar: الحديقة الندية شرح الطريقة المحمدية
    en: al-Hadiqa al-Nadiyya
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    short-title:
      - الحديقة الندية
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  review:
    status: model-labelled
