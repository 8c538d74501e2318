- id: al-rihla-al-ayyashiyya
  name:
    ar: الرحلة العياشية
    en: al-Rihla al-Ayyashiyya
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - ماء الموائد
  sources:
    - work: kahhala
      at: 6/288
      for:
        - name
        - author
  review:
    status: model-labelled
