- id: diwan-al-fahl
  name:
    ar: ديوان الفحل
    en: Diwan al-Fahl
    translit: Dīwān al-Faḥl
  genres:
    - poetry
  prominence: 2
  sources:
    - work: openiti
      at: 0001CalqamaFahl.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
