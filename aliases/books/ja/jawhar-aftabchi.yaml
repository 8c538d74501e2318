- id: tadhkirat-al-waqiat
  name:
    ar: تذكرة الواقعات
    en: Tadhkirat al-Waqi'at
    translit: Tadhkirat al-wāqiʻāt
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_7081
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
