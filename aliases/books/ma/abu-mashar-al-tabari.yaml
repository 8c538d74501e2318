- id: hadithan-ahaduhuma-fi-fadl-rajab
  name:
    ar: حديثان أحدهما في فضل رجب
    en: Hadithan Ahaduhuma fi Fadl Rajab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11454
      editor: جمال عزون
      publisher: مؤسسة الريان
      place: بيروت
      year: 2000 CE
  sources:
    - work: shamela
      at: "11454"
      for:
        - author
  review:
    status: model-labelled
