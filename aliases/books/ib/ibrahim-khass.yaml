- id: tadhkirat-al-khass
  name:
    ar: تذكرة الخاص
    en: Tadhkirat al-Khass
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/54
      for:
        - name
        - author
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
  review:
    status: model-labelled
