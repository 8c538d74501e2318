- id: al-taysir-fi-ahadith-al-tafsir
  name:
    ar: التيسير في أحاديث التفسير
    en: al-Taysir fi Ahadith al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 115129
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1405/1985
      volumes: 6
  review:
    status: model-labelled
