- id: taysir-al-tahrir
  name:
    ar: تيسير التحرير
    en: Taysir al-Tahrir
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6327
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  review:
    status: model-labelled
