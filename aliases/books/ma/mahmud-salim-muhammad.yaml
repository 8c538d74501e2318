- id: al-madaih-al-nabawiyya-hatta-nihayat-al-asr-al-mamluki
  name:
    ar: المدائح النبوية حتى نهاية العصر المملوكي
    en: al-Mada'ih al-Nabawiyya hatta Nihayat al-Asr al-Mamluki
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 23671
  review:
    status: model-labelled
