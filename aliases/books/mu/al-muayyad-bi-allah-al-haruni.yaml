- id: sharh-al-tajrid-fi-fiqh-al-zaydiyya
  name:
    ar: شرح التجريد في فقه الزيدية
    en: Sharh al-Tajrid fi Fiqh al-Zaydiyya
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 1/209
      for:
        - author
  review:
    status: model-labelled
