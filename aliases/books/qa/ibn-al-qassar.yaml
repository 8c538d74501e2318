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
  ids:
    openiti: 0397IbnQassar.CuyunAdilla
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-usul
  name:
    ar: المقدمة في الأصول
    en: al-Muqaddima fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مقدمة ابن القصار
  editions:
    - shamela: 715
      editor: السليماني
    - shamela: 578
      publisher: العلمية
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled
