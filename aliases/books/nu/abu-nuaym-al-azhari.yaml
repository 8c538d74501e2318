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
      place: بيروت
      year: 2001 CE
  ids:
    openiti: 0394IbnMuhammadAzhari.MuntaqaHadith
  sources:
    - work: openiti
      at: 0394IbnMuhammadAzhari.MuntaqaHadith
      for:
        - author
    - work: shamela
      at: "26545"
      for:
        - name
        - author
  review:
    status: model-labelled
