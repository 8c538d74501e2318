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

- id: zayn-al-rabi-fi-ilm-al-maani-wa-l-bayan-wa-l-badi
  name:
    ar: زين الربيع في علم المعاني والبيان والبديع
    en: Zayn al-Rabi fi Ilm al-Ma'ani wa-l-Bayan wa-l-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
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

- id: makarim-al-khallaq-li-ahl-makarim-al-akhlaq
  name:
    ar: مكارم الخلاق لأهل مكارم الأخلاق
    en: Makarim al-Khallaq li-Ahl Makarim al-Akhlaq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
    - work: idah
      at: 2/549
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

- id: zahr-al-ban-fi-nuut-al-hayawan
  name:
    ar: زهر البان في نعوت الحيوان
    en: Zahr al-Ban fi Nu'ut al-Hayawan
  genres:
    - other-sciences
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

- id: hadaiq-al-yasamin
  name:
    ar: حدائق الياسمين في مصطلح قوانين الخلفاء والسلاطين
    en: Hada'iq al-Yasamin fi Mustalah Qawanin al-Khulafa wa-l-Salatin
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-wa-l-saraha-bi-talkhis-al-milaha
  name:
    ar: البيان والصراحة بتلخيص الملاحة
    en: al-Bayan wa-l-Saraha bi-Talkhis al-Milaha
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/108
      for:
        - name
        - author
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
  review:
    status: model-labelled
