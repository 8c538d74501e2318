- id: al-tasrih-bi-madmun-al-tawdih
  name:
    ar: التصريح بمضمون التوضيح
    en: al-Tasrih bi-Madmun al-Tawdih
    translit: al-Taṣrīḥ bi-maḍmūn al-Tawḍīḥ
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح التصريح
    popular-name:
      - شرح التصريح على التوضيح
  editions:
    - shamela: 9985
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
      volumes: 2
  relations:
    commentary-on:
      - awdah-al-masalik
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.SharhTasrih
  sources:
    - work: idah
      at: 1/293
      for:
        - name
        - author
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
    - work: fihrist
      at: work_7758
      for:
        - author
  review:
    status: model-labelled

- id: musil-al-tullab
  name:
    ar: موصل الطلاب إلى قواعد الإعراب
    en: Musil al-Tullab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - موصل الطلاب
  editions:
    - shamela: 6973
      editor: عبد الكريم مجاهد
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1415
  relations:
    commentary-on:
      - al-irab-an-qawaid-al-irab
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.MuwassilTullab
  sources:
    - work: kashf
      at: 1/124
      for:
        - author
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: zirikli
      at: خالد الأزهري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-azhariyya
  name:
    ar: شرح الأزهرية
    en: Sharh al-Azhariyya
  genres:
    - grammar
  prominence: 2
  aliases:
    full-title:
      - شرح المقدمة الأزهرية في علم العربية
  editions:
    - shamela: 96610
      publisher: مطبعة بولاق
      place: بولاق
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.SharhAzhariyya
  sources:
    - work: fihrist
      at: work_11468
      for:
        - author
    - work: openiti
      at: 0905IbnCabdAllahWaqqadAzhari.SharhAzhariyya
      for:
        - author
    - work: shamela
      at: "96610"
      for:
        - name
        - author
  review:
    status: model-labelled
