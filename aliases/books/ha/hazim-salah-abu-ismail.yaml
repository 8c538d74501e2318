- id: waqafat-maa-qadaya-muasira
  name:
    ar: وقفات مع قضايا معاصرة شبهات ردود
    en: Waqafat ma'a Qadaya Mu'asira
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 98121
  review:
    status: model-labelled
