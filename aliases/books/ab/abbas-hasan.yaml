- id: al-nahw-al-wafi
  name:
    ar: النحو الوافي
    en: al-Nahw al-Wafi
    translit: al-Naḥw al-wāfī
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 10641
      publisher: دار المعارف
      volumes: 4
  review:
    status: model-labelled
