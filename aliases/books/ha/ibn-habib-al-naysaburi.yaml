- id: uqala-al-majanin
  name:
    ar: عقلاء المجانين
    en: Uqala al-Majanin
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Wise Madmen
  translations:
    - language: tr
      title: Akıllı Deliler Kitabı
  editions:
    - shamela: 1593
      editor: أبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0406IbnHabibNaysaburi.CuqalaMajanin
  sources:
    - work: kahhala
      at: 3/278
      for:
        - name
        - author
  review:
    status: model-labelled
