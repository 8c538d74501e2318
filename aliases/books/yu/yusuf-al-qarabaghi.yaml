- id: tatimmat-al-hawashi-fi-izalat-al-ghawashi
  name:
    ar: تتمة الحواشي في إزالة الغواشي
    en: Tatimmat al-Hawashi fi Izalat al-Ghawashi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/331
      for:
        - name
        - author
    - work: hadiyya
      at: 2/566
      for:
        - name
        - author
  review:
    status: model-labelled
