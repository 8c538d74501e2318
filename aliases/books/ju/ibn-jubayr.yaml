- id: rihlat-ibn-jubayr
  name:
    ar: رحلة ابن جبير
    en: Rihlat Ibn Jubayr
    translit: Riḥlat Ibn Jubayr
  genres:
    - geography
  prominence: 4
  aliases:
    full-title:
      - تذكرة بالأخبار عن اتفاقات الأسفار
    english-title:
      - The Travels of Ibn Jubayr
  translations:
    - language: de
      title: Tagebuch eines Mekkapilgers
    - language: tr
      title: Endülüs'ten Kutsal Topraklara
    - language: fr
      title: Voyages d'Ibn Jobair
  editions:
    - shamela: 11203
      publisher: دار بيروت
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10883
      publisher: دار الهلال
  ids:
    openiti: 0614IbnJubayr.Rihla
  review:
    status: model-labelled
