- id: diwan-labid
  name:
    ar: ديوان لبيد بن ربيعة
    en: Diwan Labid ibn Rabi'a
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان لبيد
  editions:
    - shamela: 35077
  review:
    status: model-labelled
