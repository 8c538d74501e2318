- id: al-mishkat-al-saniyya-fi-al-kura-al-ardiyya
  name:
    ar: المشكاة السنية في الكرة الأرضية
    en: al-Mishkat al-Saniyya fi al-Kura al-Ardiyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/217
      for:
        - name
        - author
  review:
    status: model-labelled
