- id: mukhtasar-al-khisal
  name:
    ar: مختصر الخصال
    en: Mukhtasar al-Khisal
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
