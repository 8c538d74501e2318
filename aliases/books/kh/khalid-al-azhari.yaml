- id: al-tasrih-bi-madmun-al-tawdih
  name:
    ar: التصريح بمضمون التوضيح
    en: al-Tasrih bi Madmun al-Tawdih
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
  relations:
    commentary-on:
      - awdah-al-masalik
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.SharhTasrih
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
  relations:
    commentary-on:
      - al-irab-an-qawaid-al-irab
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.MuwassilTullab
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
      publisher: المطبعة الكبرى ببولاق
  ids:
    openiti: 0905IbnCabdAllahWaqqadAzhari.SharhAzhariyya
  review:
    status: model-labelled
