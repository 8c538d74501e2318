- id: waqafat-maa-qadaya-muasira
  name:
    ar: وقفات مع قضايا معاصرة شبهات ردود
    en: Waqafat ma'a Qadaya Mu'asira
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 98121
      publisher: بداية للإنتاج الإعلامي
      year: 1431/2010
  review:
    status: model-labelled
