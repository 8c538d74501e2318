- id: ittiqa-al-haram-wa-al-shubuhat-fi-talab-al-rizq
  name:
    ar: اتقاء الحرام والشبهات في طلب الرزق
    en: Ittiqa al-Haram wa-l-Shubuhat fi Talab al-Rizq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17049
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1430/2009
  review:
    status: model-labelled
