- id: al-kafi-fi-ulum-al-hadith
  name:
    ar: الكافي في علوم الحديث
    en: al-Kafi fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 789
  review:
    status: model-labelled
