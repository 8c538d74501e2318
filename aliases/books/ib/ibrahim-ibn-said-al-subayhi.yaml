- id: al-nukat-al-jiyad
  name:
    ar: النكت الجياد المنتخبة من كلام شيخ النقاد
    en: al-Nukat al-Jiyad
  genres:
    - hadith-sciences
    - biography
  prominence: 1
  editions:
    - shamela: 13295
  review:
    status: model-labelled
