- id: turuq-tadris-al-tarbiya-al-islamiyya
  name:
    ar: طرق تدريس التربية الإسلامية نماذج لإعداد دروسها
    en: Turuq Tadris al-Tarbiya al-Islamiyya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10007
  review:
    status: model-labelled
