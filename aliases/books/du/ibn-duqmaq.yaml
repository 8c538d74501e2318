- id: nuzhat-al-anam-fi-tarikh-al-islam
  name:
    ar: نزهة الأنام في تاريخ الإسلام
    en: Nuzhat al-Anam fi Tarikh al-Islam
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 16363
  ids:
    openiti: 0809IbnDuqmaq.NuzhatAnam
  review:
    status: model-labelled
