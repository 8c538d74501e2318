- id: jami-al-fusulayn
  name:
    ar: جامع الفصولين
    en: Jami al-Fusulayn
  genres:
    - hanafi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-waridat-badr-al-din-ibn-qadi-samawna
  name:
    ar: الواردات
    en: al-Waridat
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
