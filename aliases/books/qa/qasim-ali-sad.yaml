- id: jamharat-tarajim-al-fuqaha-al-malikiyya
  name:
    ar: جمهرة تراجم الفقهاء المالكية
    en: Jamharat Tarajim al-Fuqaha al-Malikiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 4324
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
      place: دبي
      year: 1423/2002
      volumes: 3
  review:
    status: model-labelled
