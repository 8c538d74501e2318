- id: diwan-ali-ibn-al-jahm
  name:
    ar: ديوان علي بن الجهم
    en: Diwan Ali ibn al-Jahm
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/673
      for:
        - author
    - work: kahhala
      at: 7/54
      for:
        - author
  review:
    status: model-labelled
