- id: al-rasf-li-ma-ruwiya-an-al-nabi
  name:
    ar: الرصف لما روي عن النبي من الفعل والوصف
    en: al-Rasf li-ma Ruwiya an al-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 127700
  ids:
    openiti: 0797IbnCaquli.Rasf
  sources:
    - work: idah
      at: 1/575
      for:
        - author
    - work: hadiyya
      at: 2/175
      for:
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-rafida-ibn-al-aquli
  name:
    ar: الرد على الرافضة لابن العاقولي
    en: al-Radd ala al-Rafida li-Ibn al-Aquli
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 11/240
      for:
        - name
        - author
    - work: hadiyya
      at: 2/175
      for:
        - name
        - author
  review:
    status: model-labelled
