- id: al-ahkam-al-nabawiyya-fi-al-sinaa-al-tibbiyya
  name:
    ar: الأحكام النبوية في الصناعة الطبية
    en: al-Ahkam al-Nabawiyya fi al-Sina'a al-Tibbiyya
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 7/128
      for:
        - name
        - author
  review:
    status: model-labelled
