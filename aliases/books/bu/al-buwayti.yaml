- id: mukhtasar-al-buwayti
  name:
    ar: مختصر البويطي
    en: Mukhtasar al-Buwayti
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled
