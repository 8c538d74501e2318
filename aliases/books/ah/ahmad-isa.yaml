- id: tarikh-al-bimaristanat-fi-al-islam
  name:
    ar: تاريخ البيمارستانات في الإسلام
    en: Tarikh al-Bimaristanat fi al-Islam
  genres:
    - history
    - medicine
  prominence: 2
  editions:
    - shamela: 36083
  ids:
    openiti: 1365AhmadCisa.TarikhBimaristanatFiIslam
  review:
    status: model-labelled
