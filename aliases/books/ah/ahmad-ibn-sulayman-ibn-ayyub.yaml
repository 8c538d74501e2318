- id: mawsuat-bayt-al-maqdis-wa-bilad-al-sham-al-hadithiyya
  name:
    ar: موسوعة بيت المقدس وبلاد الشام الحديثية
    en: Mawsu'at Bayt al-Maqdis wa-Bilad al-Sham al-Hadithiyya
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 647
  review:
    status: model-labelled
