- id: tarikh-ibn-hijji
  name:
    ar: تاريخ ابن حجي
    en: Tarikh Ibn Hijji
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 19065
  ids:
    openiti: 0816IbnHijji.Tarikh
  review:
    status: model-labelled
