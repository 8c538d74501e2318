- id: diwan-ali-ibn-al-jahm
  name:
    ar: ديوان علي بن الجهم
    en: Diwan Ali ibn al-Jahm
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
