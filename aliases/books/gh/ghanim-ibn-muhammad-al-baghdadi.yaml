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
  sources:
    - work: kashf
      at: 2/1602
      for:
        - name
        - author
    - work: hadiyya
      at: 1/812
      for:
        - name
        - author
    - work: kahhala
      at: 11/111
      for:
        - name
        - author
    - work: zirikli
      at: غياث الدين البغدادي
      for:
        - name
        - author
  review:
    status: model-labelled
