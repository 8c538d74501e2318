- id: majma-al-damanat
  name:
    ar: مجمع الضمانات
    en: Majma al-Damanat
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 21639
      publisher: دار الكتاب الإسلامي
  ids:
    openiti: 1030IbnGhanimBaghdadiHanafi.MajmacDamanat
  review:
    status: model-labelled
