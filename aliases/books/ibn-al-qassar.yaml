- id: uyun-al-adilla
  name:
    ar: عيون الأدلة في مسائل الخلاف بين فقهاء الأمصار
    en: Uyun al-Adilla
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - عيون الأدلة
  editions:
    - shamela: 1566
      publisher: أسفار
      canonical: true
      reason: The other row holds only the chapter on purity.
    - shamela: 14608
      publisher: جامعة الإمام
  review:
    status: model-labelled
