- id: wasail-al-wusul
  name:
    ar: وسائل الوصول إلى شمائل الرسول
    en: Wasa'il al-Wusul
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - وسائل الوصول
  editions:
    - shamela: 23694
  review:
    status: model-labelled

- id: jami-karamat-al-awliya
  name:
    ar: جامع كرامات الأولياء
    en: Jami Karamat al-Awliya
  genres:
    - sufism
    - biography
  prominence: 3
  review:
    status: model-labelled
