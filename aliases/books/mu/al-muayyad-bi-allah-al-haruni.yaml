- id: sharh-al-tajrid-fi-fiqh-al-zaydiyya
  name:
    ar: شرح التجريد في فقه الزيدية
    en: Sharh al-Tajrid fi Fiqh al-Zaydiyya
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
