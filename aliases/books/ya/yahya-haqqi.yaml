- id: qindil-umm-hashim
  name:
    ar: قنديل أم هاشم
    en: Qindil Umm Hashim
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Lamp of Umm Hashim
  review:
    status: model-labelled
