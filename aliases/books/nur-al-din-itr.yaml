- id: manhaj-al-naqd-fi-ulum-al-hadith
  name:
    ar: منهج النقد في علوم الحديث
    en: Manhaj al-Naqd fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  editions:
    - shamela: 6658
  review:
    status: model-labelled
