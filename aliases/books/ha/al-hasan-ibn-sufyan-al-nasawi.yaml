- id: al-arbaun-al-hasan-ibn-sufyan-al-nasawi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8205
  ids:
    openiti: 0303IbnSufyanNasawi.Arbacuna
  review:
    status: model-labelled
