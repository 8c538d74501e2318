- id: takhrij-ahadith-al-shihab-ridwan-al-janwi
  name:
    ar: تخريج أحاديث الشهاب لرضوان الجنوي
    en: Takhrij Ahadith al-Shihab li-Ridwan al-Janwi
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 4/165
      for:
        - name
        - author
  review:
    status: model-labelled
