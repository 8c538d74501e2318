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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0406IbnHabibNaysaburi.CuqalaMajanin
  review:
    status: model-labelled
