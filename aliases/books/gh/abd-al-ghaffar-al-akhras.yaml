- id: diwan-al-akhras
  name:
    ar: ديوان الأخرس
    en: Diwan al-Akhras
    translit: Dīwān al-Akhras
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1290CabdGhaffarAkhras.Diwan
  sources:
    - work: openiti
      at: 1290CabdGhaffarAkhras.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
