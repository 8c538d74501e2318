- id: takhrij-hadith-la-yarith-al-muslim-al-kafir
  name:
    ar: تخريج حديث لا يرث المسلم الكافر
    en: Takhrij Hadith La Yarith al-Muslim al-Kafir
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 849
  review:
    status: model-labelled
