- id: dawlat-al-islam-fi-al-andalus
  name:
    ar: دولة الإسلام في الأندلس
    en: Dawlat al-Islam fi al-Andalus
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 1009
      publisher: مكتبة الخانجي
      place: القاهرة
      volumes: 5
  review:
    status: model-labelled
