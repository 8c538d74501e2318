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
  sources:
    - work: shamela
      at: "29852"
      for:
        - name
        - author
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
      place: الرياض
  ids:
    openiti: 0318IbnMuhammadHashimi.MusnadIbnAbiAwfa
  sources:
    - work: openiti
      at: 0318IbnMuhammadHashimi.MusnadIbnAbiAwfa
      for:
        - author
    - work: shamela
      at: "13154"
      for:
        - author
  review:
    status: model-labelled

- id: al-sunan-fi-al-fiqh-yahya-ibn-muhammad-ibn-said
  name:
    ar: السنن في الفقه ليحيى بن محمد بن صاعد
    en: al-Sunan fi al-Fiqh li-Yahya ibn Muhammad ibn Sa'id
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/225
      for:
        - name
        - author
    - work: hadiyya
      at: 2/517
      for:
        - name
        - author
  review:
    status: model-labelled
