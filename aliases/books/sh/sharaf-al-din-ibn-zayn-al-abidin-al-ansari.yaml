- id: al-tabaqat-sharaf-al-din-ibn-zayn-al-abidin-al-ansari
  name:
    ar: الطبقات لشرف الدين بن زين العابدين الأنصاري
    en: al-Tabaqat li-Sharaf al-Din ibn Zayn al-Abidin al-Ansari
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/297
      for:
        - name
        - author
  review:
    status: model-labelled
