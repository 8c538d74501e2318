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
      place: حلب
      year: 1419
      volumes: 3
  ids:
    openiti: 1351IbnHusaynGhazzi.NahrDhahab
  sources:
    - work: kahhala
      at: 8/140
      for:
        - name
        - author
  review:
    status: model-labelled
