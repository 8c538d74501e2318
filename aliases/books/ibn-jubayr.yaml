- id: rihlat-ibn-jubayr
  name:
    ar: رحلة ابن جبير
    en: Rihlat Ibn Jubayr
  genres:
    - geography
  prominence: 4
  aliases:
    full-title:
      - تذكرة بالأخبار عن اتفاقات الأسفار
    english-title:
      - The Travels of Ibn Jubayr
  editions:
    - shamela: 11203
      publisher: دار بيروت
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10883
      publisher: دار الهلال
  review:
    status: model-labelled
