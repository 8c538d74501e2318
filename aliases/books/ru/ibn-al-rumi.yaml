- id: diwan-ibn-al-rumi
  name:
    ar: ديوان ابن الرومي
    en: Diwan Ibn al-Rumi
    translit: Dīwān Ibn al-Rūmī
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0283IbnRumi.Diwan
  review:
    status: model-labelled
