- id: al-istiqsa
  name:
    ar: الاستقصا لأخبار دول المغرب الأقصى
    en: al-Istiqsa
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الاستقصا
  editions:
    - shamela: 6627
  review:
    status: model-labelled
