- id: thalathat-majalis-min-amali-ibn-mardawayh
  name:
    ar: ثلاثة مجالس من أمالي ابن مردويه
    en: Thalathat Majalis min Amali Ibn Mardawayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8275
      editor: محمد ضياء الرحمن الأعظمي
      publisher: دار علوم الحديث
      year: 1410/1990
  ids:
    openiti: 0410IbnMardawayh.Majalis
  sources:
    - work: openiti
      at: 0410IbnMardawayh.Majalis
      for:
        - author
    - work: shamela
      at: "8275"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-amma-min-al-tafsir-al-musnad
  name:
    ar: جزء عم من التفسير المسند
    en: Juz Amma min al-Tafsir al-Musnad
  genres:
    - tafsir
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - تفسير ابن مردويه
  editions:
    - shamela: 30272
  sources:
    - work: shamela
      at: "30272"
      for:
        - author
  review:
    status: model-labelled

- id: majlisan-min-al-amali
  name:
    ar: مجلسان من الأمالي أحدهما في صفات الله
    en: Majlisan min al-Amali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26497
      editor: محمد بن زياد بن عمر التكلة
      publisher: دار البشائر الإسلامية
      year: 1428/2007
  sources:
    - work: shamela
      at: "26497"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-isbahan-li-ibn-mardawayh
  name:
    ar: تاريخ أصبهان لابن مردويه
    en: Tarikh Isbahan li-Ibn Mardawayh
    translit: Tārīkh Iṣbahān li-Ibn Mardawayh
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/72
      for:
        - author
    - work: tdv
      at: ibn-merduye
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustakhraj-ala-sahih-al-bukhari-ibn-mardawayh
  name:
    ar: المستخرج على صحيح البخاري لابن مردويه
    en: al-Mustakhraj ala Sahih al-Bukhari li-Ibn Mardawayh
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 2/190
      for:
        - name
        - author
    - work: tdv
      at: ibn-merduye
      for:
        - name
        - author
  review:
    status: model-labelled
