- id: turuq-tadris-al-tarbiya-al-islamiyya
  name:
    ar: طرق تدريس التربية الإسلامية نماذج لإعداد دروسها
    en: Turuq Tadris al-Tarbiya al-Islamiyya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10007
      publisher: وكالة المطبوعات
      year: 1402/1982
  review:
    status: model-labelled
