- id: tadhkirat-al-shuara
  name:
    ar: تذكرة الشعراء
    en: Tadhkirat al-Shu'ara
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/364
      for:
        - name
        - author
    - work: fihrist
      at: work_20871
      for:
        - name
        - author
  review:
    status: model-labelled
