- id: diwan-al-akhtal
  name:
    ar: ديوان الأخطل
    en: Diwan al-Akhtal
    translit: Dīwān al-Akhṭal
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0090AkhtalShacir.Diwan
  sources:
    - work: hadiyya
      at: 1/813
      for:
        - author
    - work: kahhala
      at: 8/42
      for:
        - author
    - work: fihrist
      at: work_20760
      for:
        - name
        - author
  review:
    status: model-labelled
