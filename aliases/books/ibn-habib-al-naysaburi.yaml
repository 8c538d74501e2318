- id: uqala-al-majanin
  name:
    ar: عقلاء المجانين
    en: Uqala al-Majanin
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1593
      publisher: دار الكتب العلمية
  ids:
    openiti: 0406IbnHabibNaysaburi.CuqalaMajanin
  review:
    status: model-labelled
