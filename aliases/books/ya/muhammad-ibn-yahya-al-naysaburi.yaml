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
  review:
    status: model-labelled
