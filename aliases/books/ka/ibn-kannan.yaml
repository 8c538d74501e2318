- id: yawmiyyat-shamiyya
  name:
    ar: يوميات شامية
    en: Yawmiyyat Shamiyya
  genres:
    - history
  prominence: 1
  aliases:
    popular-name:
      - الحوادث اليومية من تاريخ أحد عشر وألف ومية
  editions:
    - shamela: 397
  ids:
    openiti: 1153IbnKannan.YawmiyyatShamiyya
  sources:
    - work: hadiyya
      at: 2/325
      for:
        - author
    - work: kahhala
      at: 11/108
      for:
        - author
  review:
    status: model-labelled

- id: al-muruj-al-sundusiyya-al-fasiha
  name:
    ar: المروج السندسية الفسيحة في تلخيص تاريخ الصالحية
    en: al-Muruj al-Sundusiyya al-Fasiha fi Talkhis Tarikh al-Salihiyya
    translit: al-Murūj al-sundusīyah al-fasīḥah fī talkhīṣ Tārīkh al-Ṣāliḥīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
    - work: tdv
      at: ibn-kennan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilmam-fima-yataallaqu
  name:
    ar: الإلمام فيما يتعلق بالحيوان من الأحكام
    en: al-Ilmam fima Yata'allaqu bi-l-Hayawan min al-Ahkam
    translit: al-Ilmām fīmā yataʻallaqu bi-al-ḥayawān min al-aḥkām
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
    - work: tdv
      at: ibn-kennan
      for:
        - name
        - author
  review:
    status: model-labelled
