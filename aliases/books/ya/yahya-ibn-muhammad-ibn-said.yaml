- id: majlisan-min-amali-ibn-said
  name:
    ar: مجلسان من أمالي ابن صاعد
    en: Majlisan min Amali Ibn Sa'id
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29852
  ids:
    openiti: 0318IbnMuhammadHashimi.Amali
  review:
    status: model-labelled

- id: musnad-ibn-abi-awfa
  name:
    ar: مسند ابن أبي أوفى
    en: Musnad Ibn Abi Awfa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - مسند عبد الله بن أبي أوفى
  editions:
    - shamela: 13154
      editor: سعد بن عبد الله آل الحميد
      publisher: مكتبة الرشد
  ids:
    openiti: 0318IbnMuhammadHashimi.MusnadIbnAbiAwfa
  review:
    status: model-labelled
