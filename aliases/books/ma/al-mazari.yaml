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
      editor: محمد الشاذلي النيفر
      publisher: الدار التونسية للنشر
      volumes: 3
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0536IbnCaliMazariTamimi.MuclimBiFawaidMuslim
  sources:
    - work: hadiyya
      at: 2/88
      for:
        - author
    - work: kahhala
      at: 11/32
      for:
        - name
        - author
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
      editor: محمد المختار السلامي
      publisher: دار الغرب الإسلامي
      year: 2008 CE
      volumes: 5
  relations:
    commentary-on:
      - al-talqin
  ids:
    openiti: 0536IbnCaliMazariTamimi.SharhTalqin
  sources:
    - work: kahhala
      at: 11/32
      for:
        - name
        - author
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
      editor: عمار الطالبي
      publisher: دار الغرب الإسلامي
      place: تونس
      year: 1421/2001
  relations:
    commentary-on:
      - al-burhan-fi-usul-al-fiqh
  ids:
    openiti: 0536IbnCaliMazariTamimi.Idah
  sources:
    - work: idah
      at: 1/156
      for:
        - author
      says:
        name: ايضاح المحصول في برهان الاصول
    - work: hadiyya
      at: 2/88
      for:
        - author
      says:
        name: ايضاح المحصول في برهان الأصول
    - work: kahhala
      at: 11/32
      for:
        - author
      says:
        name: ايضاح المحصول في برهان الأصول لأبي المعالي الجويني
  review:
    status: model-labelled

- id: al-kashf-wa-al-inba
  name:
    ar: الكشف والإنباء على المترجم بالإحياء
    en: al-Kashf wa-l-Inba ala al-Mutarjam bi-l-Ihya
    translit: al-Kashf wa-al-inbāʼ ʻalá al-mutarjam bi-al-Iḥyāʼ
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 11/32
      for:
        - name
        - author
  review:
    status: model-labelled
