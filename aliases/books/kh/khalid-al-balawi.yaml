- id: taj-al-mafriq
  name:
    ar: تاج المفرق في تحلية علماء المشرق
    en: Taj al-Mafriq
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - رحلة البلوي
  editions:
    - shamela: 478
  ids:
    openiti: 0767IbnCisaBalawi.TajMafriq
  sources:
    - work: hadiyya
      at: 1/343
      for:
        - author
    - work: kahhala
      at: 4/97
      for:
        - author
  review:
    status: model-labelled
