- id: sharh-al-ushmuni
  name:
    ar: شرح الأشموني على ألفية ابن مالك
    en: Sharh al-Ushmuni ala Alfiyyat Ibn Malik
    translit: Sharḥ al-Ushmūnī ʻalá Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح الأشموني
    full-title:
      - منهج السالك إلى ألفية ابن مالك
  editions:
    - shamela: 11742
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 4
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0900IbnMuhammadNurDinAshmuni.SharhCalaAlfiyyatMalik
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - author
    - work: kahhala
      at: 7/184
      for:
        - author
    - work: fihrist
      at: work_3733
      for:
        - author
  review:
    status: model-labelled

- id: al-yanbu-fi-sharh-al-majmu
  name:
    ar: الينبوع في شرح المجموع
    en: al-Yanbu fi Sharh al-Majmu
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 7/184
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: tdv
      at: usmuni
      for:
        - name
        - author
  review:
    status: model-labelled
