- id: al-asafiyya-fi-al-kulliyyat-al-tibbiyya
  name:
    ar: الآصفية في الكليات الطبية
    en: al-Asafiyya fi al-Kulliyyat al-Tibbiyya
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 10/201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/336
      for:
        - name
        - author
  review:
    status: model-labelled
