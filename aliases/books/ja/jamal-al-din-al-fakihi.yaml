- id: sharh-kitab-al-hudud-fi-al-nahw
  name:
    ar: شرح كتاب الحدود في النحو
    en: Sharh Kitab al-Hudud fi al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18280
  ids:
    openiti: 0972IbnAhmadFakihi.SharhHududFiNahw
  review:
    status: model-labelled
