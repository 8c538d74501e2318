- id: manahij-al-tarbiya-ususuha-wa-tatbiqatuha
  name:
    ar: مناهج التربية أسسها وتطبيقاتها
    en: Manahij al-Tarbiya Ususuha wa-Tatbiqatuha
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 8175
      publisher: دار الفكر العربي
      year: 1421/2001
  review:
    status: model-labelled
