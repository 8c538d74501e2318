- id: al-masail-al-fiqhiyya-fi-daw-ma-uttufiqa-alayhi
  name:
    ar: المسائل الفقهية في ضوء ما اتفق عليه في الطهارات
    en: al-Masa'il al-Fiqhiyya fi Daw ma Uttufiqa alayhi
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 1230
      year: 1444/2023
  review:
    status: model-labelled
