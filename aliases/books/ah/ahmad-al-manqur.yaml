- id: al-fawakih-al-adida
  name:
    ar: الفواكه العديدة في المسائل المفيدة
    en: al-Fawakih al-Adida
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مجموع المنقور
  editions:
    - shamela: 150961
  ids:
    openiti: 1125AhmadManqur.FawakihCadida
  review:
    status: model-labelled
