- id: tarikh-al-zawawa
  name:
    ar: تاريخ الزواوة
    en: Tarikh al-Zawawa
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 115130
  ids:
    openiti: 1373AbuYaclaZuwawi.TarikhZuwawa
  review:
    status: model-labelled
