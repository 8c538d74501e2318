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
  sources:
    - work: hadiyya
      at: 1/674
      for:
        - author
    - work: kahhala
      at: 7/114
      for:
        - author
  review:
    status: model-labelled
