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

- id: alab-al-sibyan-inda-al-arab
  name:
    ar: ألعاب الصبيان عند العرب
    en: Al'ab al-Sibyan inda al-Arab
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1365AhmadCisa.AlcabSibyanCindaCarab
  sources:
    - work: openiti
      at: 1365AhmadCisa.AlcabSibyanCindaCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-nabat-inda-al-arab
  name:
    ar: تاريخ النبات عند العرب
    en: Tarikh al-Nabat inda al-Arab
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1365AhmadCisa.TarikhNabatCindaCarab
  sources:
    - work: openiti
      at: 1365AhmadCisa.TarikhNabatCindaCarab
      for:
        - name
        - author
  review:
    status: model-labelled
