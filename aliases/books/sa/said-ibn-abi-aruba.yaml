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
  ids:
    openiti: 0156IbnAbiCuruba.Manasik
  review:
    status: model-labelled
