- id: diwan-al-nabigha-al-shaybani
  name:
    ar: ديوان النابغة الشيباني
    en: Diwan al-Nabigha al-Shaybani
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0125NabighaShaybani.Diwan
  sources:
    - work: openiti
      at: 0125NabighaShaybani.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
