- id: al-wajiz-fi-al-fiqh
  name:
    ar: الوجيز في الفقه على مذهب الإمام أحمد بن حنبل
    en: al-Wajiz fi al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 147064
      publisher: مكتبة الرشد
      place: الرياض
      year: 1425/2004
  ids:
    openiti: 0732IbnYusufDujayli.WajizFiFiqh
  sources:
    - work: kahhala
      at: 4/68
      for:
        - author
  review:
    status: model-labelled
