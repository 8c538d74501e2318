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
  review:
    status: model-labelled
