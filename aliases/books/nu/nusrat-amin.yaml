- id: makhzan-al-irfan
  name:
    ar: مخزن العرفان
    en: Makhzan al-Irfan
  language: fa
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
