- id: makarim-al-akhlaq-al-tabrisi
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled
