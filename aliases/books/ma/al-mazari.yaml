- id: al-mulim-bi-fawaid-muslim
  name:
    ar: المعلم بفوائد مسلم
    en: al-Mu'lim bi-Fawa'id Muslim
    translit: al-Muʻlim bi-fawāʼid Muslim
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 13253
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0536IbnCaliMazariTamimi.MuclimBiFawaidMuslim
  review:
    status: model-labelled

- id: sharh-al-talqin
  name:
    ar: شرح التلقين
    en: Sharh al-Talqin
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 121376
      publisher: دار الغرب الإسلامي
  relations:
    commentary-on:
      - al-talqin
  ids:
    openiti: 0536IbnCaliMazariTamimi.SharhTalqin
  review:
    status: model-labelled

- id: idah-al-mahsul-min-burhan-al-usul
  name:
    ar: إيضاح المحصول من برهان الأصول
    en: Idah al-Mahsul min Burhan al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 16974
  relations:
    commentary-on:
      - al-burhan-fi-usul-al-fiqh
  ids:
    openiti: 0536IbnCaliMazariTamimi.Idah
  review:
    status: model-labelled
