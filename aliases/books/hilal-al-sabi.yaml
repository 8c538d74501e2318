- id: rusum-dar-al-khilafa
  name:
    ar: رسوم دار الخلافة
    en: Rusum Dar al-Khilafa
  genres:
    - history
    - governance
  prominence: 2
  aliases:
    english-title:
      - The Rules and Regulations of the Abbasid Court
  editions:
    - shamela: 8173
  review:
    status: model-labelled
