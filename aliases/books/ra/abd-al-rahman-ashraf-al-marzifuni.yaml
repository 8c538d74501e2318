- id: tadhkirat-al-hikam-fi-tabaqat-al-umam
  name:
    ar: تذكرة الحكم في طبقات الأمم
    en: Tadhkirat al-Hikam fi Tabaqat al-Umam
  language: ota
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/553
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/273
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
