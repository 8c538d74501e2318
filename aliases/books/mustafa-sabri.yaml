- id: mawqif-al-aql
  name:
    ar: موقف العقل والعلم والعالم من رب العالمين وعباده المرسلين
    en: Mawqif al-Aql
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - موقف العقل
      - موقف العقل والعلم والعالم
  review:
    status: model-labelled
