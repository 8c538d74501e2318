- id: ithaf-ahl-al-zaman
  name:
    ar: إتحاف أهل الزمان
    en: Ithaf Ahl al-Zaman
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Consult Them in the Matter
  sources:
    - work: hadiyya
      at: 1/190
      for:
        - name
        - author
    - work: kahhala
      at: 1/255
      for:
        - name
        - author
  review:
    status: model-labelled
