- id: tadhkirat-al-abniya
  name:
    ar: تذكرة الأبنية
    en: Tadhkirat al-Abniya
    translit: Tadhkirat al-abniyah
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: sai-mustafa-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
