- id: tasmit-al-burda-ibn-jabir-al-miknasi
  name:
    ar: تسميط البردة لابن جابر المكناسي
    en: Tasmit al-Burda li-Ibn Jabir al-Miknasi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 12/110
      for:
        - name
        - author
  review:
    status: model-labelled
