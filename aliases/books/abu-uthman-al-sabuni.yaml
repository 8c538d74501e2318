- id: aqidat-al-salaf-al-sabuni
  name:
    ar: عقيدة السلف وأصحاب الحديث
    en: Aqidat al-Salaf wa Ashab al-Hadith
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - عقيدة السلف أصحاب الحديث
  review:
    status: model-labelled
