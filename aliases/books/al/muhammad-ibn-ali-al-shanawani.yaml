- id: al-jawahir-al-saniyya-fi-mawlid-khayr-al-bariyya
  name:
    ar: الجواهر السنية في مولد خير البرية
    en: al-Jawahir al-Saniyya fi Mawlid Khayr al-Bariyya
    translit: al-Jawāhir al-sanīyah fī mawlid khayr al-barīyah
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/359
      for:
        - name
        - author
    - work: idah
      at: 1/377
      for:
        - name
        - author
    - work: kahhala
      at: 11/63
      for:
        - name
        - author
  review:
    status: model-labelled
