- id: al-buldan-ibn-al-faqih
  name:
    ar: البلدان
    en: al-Buldan
  genres:
    - geography
  prominence: 2
  translations:
    - language: fr
      title: Abrégé du Livre des pays
  editions:
    - shamela: 11685
      editor: يوسف الهادي
      publisher: عالم الكتب
  review:
    status: model-labelled
