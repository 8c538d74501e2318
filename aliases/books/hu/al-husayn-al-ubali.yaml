- id: al-idah-bi-l-adilla-al-qatia-al-wafiya-fi-bayan-al-firqa-al-najiya
  name:
    ar: الإيضاح بالأدلة القاطعة الوافية في بيان الفرقة الناجية
    en: al-Idah bi-l-Adilla al-Qati'a al-Wafiya fi Bayan al-Firqa al-Najiya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/32
      for:
        - name
        - author
  review:
    status: model-labelled
