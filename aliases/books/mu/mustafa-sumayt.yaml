- id: mukhtasar-tuhfat-al-muhtaj
  name:
    ar: مختصر تحفة المحتاج بشرح المنهاج
    en: Mukhtasar Tuhfat al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 20
  relations:
    abridgement-of:
      - tuhfat-al-muhtaj
  review:
    status: model-labelled
