- id: al-wajiz-fi-al-fiqh
  name:
    ar: الوجيز في الفقه على مذهب الإمام أحمد بن حنبل
    en: al-Wajiz fi al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 147064
  ids:
    openiti: 0732IbnYusufDujayli.WajizFiFiqh
  review:
    status: model-labelled
