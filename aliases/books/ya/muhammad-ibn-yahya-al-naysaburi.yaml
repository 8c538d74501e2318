- id: al-arbaun-muhammad-ibn-yahya-al-naysaburi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29785
  ids:
    openiti: 0548IbnYahyaAbuSacdNaysaburi.Arbacuna
  sources:
    - work: openiti
      at: 0548IbnYahyaAbuSacdNaysaburi.Arbacuna
      for:
        - author
    - work: shamela
      at: "29785"
      for:
        - author
  review:
    status: model-labelled
