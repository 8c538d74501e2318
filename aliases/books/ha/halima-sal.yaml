- id: al-qiraat-riwayata-warsh-wa-hafs
  name:
    ar: القراءات روايتا ورش وحفص دراسة تحليلية مقارنة
    en: al-Qira'at Riwayata Warsh wa-Hafs
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 13240
      publisher: دار الواضح
      year: 1435/2014
  review:
    status: model-labelled
