- id: al-qasida-al-tantaraniyya
  name:
    ar: القصيدة الطنطرانية
    en: al-Qasida al-Tantaraniyya
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 1/272
      for:
        - name
        - author
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: kashf
      at: 2/1340
      for:
        - name
        - author
  review:
    status: model-labelled
