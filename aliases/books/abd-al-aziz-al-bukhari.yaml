- id: kashf-al-asrar-al-bukhari
  name:
    ar: كشف الأسرار عن أصول فخر الإسلام البزدوي
    en: Kashf al-Asrar
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - كشف الأسرار
    popular-name:
      - كشف الأسرار شرح أصول البزدوي
  editions:
    - shamela: 9062
  relations:
    commentary-on:
      - usul-al-bazdawi
  review:
    status: model-labelled
