- id: mashahir-ulama-najd
  name:
    ar: مشاهير علماء نجد وغيرهم
    en: Mashahir Ulama Najd
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 11575
      publisher: دار اليمامة
      place: الرياض
      year: 1392/1972
      volumes: 1
  ids:
    openiti: 1405CabdRahmanAlShaykh.Mashahir
  review:
    status: model-labelled
