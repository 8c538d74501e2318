- id: mawsuat-bayt-al-maqdis-wa-bilad-al-sham-al-hadithiyya
  name:
    ar: موسوعة بيت المقدس وبلاد الشام الحديثية
    en: Mawsu'at Bayt al-Maqdis wa-Bilad al-Sham al-Hadithiyya
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 647
      publisher: مركز بيت المقدس للدراسات التوثيقية
      year: 1434/2013
      volumes: 1
  review:
    status: model-labelled
