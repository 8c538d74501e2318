- id: al-burhan-fi-tanasub-suwar-al-quran
  name:
    ar: البرهان في تناسب سور القرآن
    en: al-Burhan fi Tanasub Suwar al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1388
      editor: محمد شعباني
      publisher: وزارة الأوقاف والشؤون الإسلامية
  ids:
    openiti: 0708IbnIbrahimAbuJacfarGharnati.Burhan
  review:
    status: model-labelled

- id: milak-al-tawil
  name:
    ar: ملاك التأويل القاطع بذوي الإلحاد والتعطيل
    en: Milak al-Ta'wil
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - ملاك التأويل
    full-title:
      - ملاك التأويل القاطع بذوي الإلحاد والتعطيل في توجيه المتشابه اللفظ من آي التنزيل
  editions:
    - shamela: 1419
      publisher: دار الكتب العلمية
  ids:
    openiti: 0708IbnIbrahimAbuJacfarGharnati.MalakTawilQatic
  review:
    status: model-labelled
