- id: makarim-al-akhlaq-al-tabrisi
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 3/269
      for:
        - name
        - author
  review:
    status: model-labelled
