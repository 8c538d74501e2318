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
      publisher: شركة الطباعة العربية
      year: 1407/1987
      volumes: 2
  ids:
    openiti: 1125AhmadManqur.FawakihCadida
  sources:
    - work: openiti
      at: 1125AhmadManqur.FawakihCadida
      for:
        - author
    - work: shamela
      at: "150961"
      for:
        - name
        - author
  review:
    status: model-labelled
