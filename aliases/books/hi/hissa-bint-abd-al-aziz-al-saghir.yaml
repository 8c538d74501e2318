- id: ifrad-ahadith-asma-allah-wa-sifatihi
  name:
    ar: إفراد أحاديث أسماء الله وصفاته
    en: Ifrad Ahadith Asma Allah wa-Sifatihi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 133370
  review:
    status: model-labelled
