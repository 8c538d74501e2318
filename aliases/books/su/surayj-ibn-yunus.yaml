- id: al-qada-surayj-ibn-yunus
  name:
    ar: القضاء
    en: al-Qada
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8219
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0235IbnYunusBaghdadi.Qada
  sources:
    - work: shamela
      at: "8219"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-l-mansukh-surayj-ibn-yunus
  name:
    ar: الناسخ والمنسوخ لسريج بن يونس
    en: al-Nasikh wa-l-Mansukh li-Surayj ibn Yunus
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/382
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-fi-al-fiqh-surayj-ibn-yunus
  name:
    ar: السنن في الفقه لسريج بن يونس
    en: al-Sunan fi al-Fiqh li-Surayj ibn Yunus
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/382
      for:
        - name
        - author
  review:
    status: model-labelled
