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
      place: بيروت
      year: 1416/1996
      volumes: 1
  sources:
    - work: kahhala
      at: 2/80
      for:
        - name
        - author
  review:
    status: model-labelled
