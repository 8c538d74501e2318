- id: fatawa-al-khalili
  name:
    ar: فتاوى الخليلي على المذهب الشافعي
    en: Fatawa al-Khalili
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 8648
  ids:
    openiti: 1147IbnSharafDinKhalili.FatawaKhalili
  sources:
    - work: kahhala
      at: 11/222
      for:
        - author
  review:
    status: model-labelled
