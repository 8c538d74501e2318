- id: al-tarsi-fi-tasil-masail-al-tafri
  name:
    ar: الترصيع في تأصيل مسائل التفريع
    en: al-Tarsi fi Ta'sil Masa'il al-Tafri
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tafri-ibn-al-jallab
  sources:
    - work: kahhala
      at: 7/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasila-fi-al-asma-al-husna
  name:
    ar: الوسيلة في الأسماء الحسنى
    en: al-Wasila fi al-Asma al-Husna
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/32
      for:
        - name
        - author
  review:
    status: model-labelled
