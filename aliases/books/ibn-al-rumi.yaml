- id: diwan-ibn-al-rumi
  name:
    ar: ديوان ابن الرومي
    en: Diwan Ibn al-Rumi
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
