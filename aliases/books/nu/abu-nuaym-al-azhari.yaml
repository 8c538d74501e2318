- id: muntaqa-hadith-abi-nuaym-al-azhari
  name:
    ar: منتقى حديث أبي نعيم الأزهري
    en: Muntaqa Hadith Abi Nu'aym al-Azhari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26545
      editor: مشهور بن حسن آل سلمان
      publisher: دار ابن حزم
  ids:
    openiti: 0394IbnMuhammadAzhari.MuntaqaHadith
  review:
    status: model-labelled
