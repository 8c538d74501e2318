- id: al-majmu-al-lafif
  name:
    ar: المجموع اللفيف
    en: al-Majmu al-Lafif
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9096
      publisher: دار الغرب الإسلامي
  review:
    status: model-labelled
