- id: al-manasik-said-ibn-abi-aruba
  name:
    ar: المناسك
    en: al-Manasik
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9811
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0156IbnAbiCuruba.Manasik
  sources:
    - work: openiti
      at: 0156IbnAbiCuruba.Manasik
      for:
        - author
    - work: shamela
      at: "9811"
      for:
        - name
        - author
  review:
    status: model-labelled
