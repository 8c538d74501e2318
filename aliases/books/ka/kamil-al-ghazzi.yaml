- id: nahr-al-dhahab-fi-tarikh-halab
  name:
    ar: نهر الذهب في تاريخ حلب
    en: Nahr al-Dhahab fi Tarikh Halab
  genres:
    - history
    - geography
  prominence: 2
  editions:
    - shamela: 11788
      publisher: دار القلم
  ids:
    openiti: 1351IbnHusaynGhazzi.NahrDhahab
  review:
    status: model-labelled
