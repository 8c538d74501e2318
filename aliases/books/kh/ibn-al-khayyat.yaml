- id: diwan-ibn-al-khayyat
  name:
    ar: ديوان ابن الخياط
    en: Diwan Ibn al-Khayyat
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 148537
  review:
    status: model-labelled
