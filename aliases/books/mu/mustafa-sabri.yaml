- id: mawqif-al-aql
  name:
    ar: موقف العقل والعلم والعالم من رب العالمين وعباده المرسلين
    en: Mawqif al-Aql
    translit: Mawqif al-ʻaql wa-al-ʻilm wa-al-ʻālam min Rabb al-ʻālamīn wa-ʻibādihi al-mursalīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - موقف العقل
      - موقف العقل والعلم والعالم
  sources:
    - work: kahhala
      at: 12/258
      for:
        - author
  review:
    status: model-labelled
