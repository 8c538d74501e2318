- id: tarikh-al-arab-al-qadim
  name:
    ar: تاريخ العرب القديم
    en: Tarikh al-Arab al-Qadim
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11084
      publisher: دار الفكر
      year: 1422/2001
  review:
    status: model-labelled
