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
  review:
    status: model-labelled
