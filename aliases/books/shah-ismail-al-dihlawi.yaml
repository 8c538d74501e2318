- id: taqwiyat-al-iman
  name:
    ar: تقوية الإيمان
    en: Taqwiyat al-Iman
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - رسالة التوحيد المسمى بتقوية الإيمان
    english-gloss:
      - Strengthening of the Faith
  editions:
    - shamela: 1123
  note: Written in Urdu; the row is Abu al-Hasan al-Nadwi's Arabic version.
  review:
    status: model-labelled
