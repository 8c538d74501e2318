- id: istidrak-ma-fata-min-al-ikhwa-wa-al-akhawat
  name:
    ar: استدراك ما فات من الإخوة والأخوات
    en: Istidrak ma Fata min al-Ikhwa wa-l-Akhawat
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 1164
  review:
    status: model-labelled
