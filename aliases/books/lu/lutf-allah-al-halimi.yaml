- id: bahr-al-gharaib
  name:
    ar: بحر الغرائب
    en: Bahr al-Ghara'ib
    translit: Baḥr al-gharāʼib
  language: ota
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/840
      for:
        - name
        - author
    - work: kahhala
      at: 8/156
      for:
        - name
        - author
  review:
    status: model-labelled
