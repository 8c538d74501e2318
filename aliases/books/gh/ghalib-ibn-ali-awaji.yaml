- id: al-madhahib-al-fikriyya-al-muasira-wa-dawruha-fi-al-mujtamaat
  name:
    ar: المذاهب الفكرية المعاصرة ودورها في المجتمعات وموقف المسلم منها
    en: al-Madhahib al-Fikriyya al-Mu'asira wa-Dawruha fi al-Mujtama'at
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 10547
      publisher: المكتبة العصرية الذهبية
      place: جدة
      year: 1427/2006
      volumes: 2
  review:
    status: model-labelled

- id: firaq-muasira-tantasib-ila-al-islam
  name:
    ar: فرق معاصرة تنتسب إلى الإسلام وبيان موقف الإسلام منها
    en: Firaq Mu'asira Tantasib ila al-Islam
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - فرق معاصرة
  editions:
    - shamela: 9336
      publisher: المكتبة العصرية الذهبية
      place: جدة
      year: 1422/2001
      volumes: 3
  review:
    status: model-labelled
