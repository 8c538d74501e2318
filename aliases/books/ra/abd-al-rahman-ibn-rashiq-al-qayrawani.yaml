- id: al-mustawib-li-ziyadat-masail-al-mabsut-mimma-laysa-fi-al-mudawwana
  name:
    ar: المستوعب لزيادات مسائل المبسوط مما ليس في المدونة
    en: al-Mustaw'ib li-Ziyadat Masa'il al-Mabsut mimma Laysa fi al-Mudawwana
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/174
      for:
        - name
        - author
  review:
    status: model-labelled
