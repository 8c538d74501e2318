- id: al-ishaa-li-ashrat-al-saa
  name:
    ar: الإشاعة لأشراط الساعة
    en: al-Isha'a li-Ashrat al-Sa'a
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 132618
      editor: محمد زكريا الكاندهلوي
      publisher: دار المنهاج
      place: جدة
      year: 1426/2005
  ids:
    openiti: 1103IbnCabdRasulBarzanji.Ishaca
  sources:
    - work: hadiyya
      at: 2/302
      for:
        - author
    - work: kahhala
      at: 9/308
      for:
        - name
        - author
  review:
    status: model-labelled
