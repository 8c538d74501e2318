- id: tadhkirat-al-idad-li-hawl-yawm-al-maad
  name:
    ar: تذكرة الإعداد لهول يوم المعاد
    en: Tadhkirat al-I'dad li-Hawl Yawm al-Ma'ad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/130
      for:
        - name
        - author
    - work: hadiyya
      at: 1/353
      for:
        - name
        - author
  review:
    status: model-labelled
