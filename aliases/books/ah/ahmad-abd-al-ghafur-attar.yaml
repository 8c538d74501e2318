- id: aslah-al-adyan-li-al-insaniyya
  name:
    ar: أصلح الأديان للإنسانية عقيدة وشريعة
    en: Aslah al-Adyan li-l-Insaniyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21526
      year: 1400/1980
  review:
    status: model-labelled
