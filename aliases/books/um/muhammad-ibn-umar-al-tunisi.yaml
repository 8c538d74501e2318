- id: al-shudhur-al-dhahabiyya-fi-al-alfaz-al-tibbiyya
  name:
    ar: الشذور الذهبية في الألفاظ الطبية
    en: al-Shudhur al-Dhahabiyya fi al-Alfaz al-Tibbiyya
    translit: al-Shudhūr al-dhahabīyah fī al-alfāẓ al-ṭibbīyah
  genres:
    - medicine
    - dictionaries
  prominence: 2
  sources:
    - work: kahhala
      at: 11/82
      for:
        - name
        - author
    - work: tdv
      at: tunisi
      for:
        - name
        - author
  review:
    status: model-labelled
