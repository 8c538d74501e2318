- id: al-ilal-ibn-al-madini
  name:
    ar: العلل
    en: al-Ilal
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6038
      editor: محمد مصطفى الأعظمي
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1980 CE
  ids:
    openiti: 0234CaliIbnMadini.Cilal
  sources:
    - work: shamela
      at: "6038"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-man-ruwiya-anhu-min-awlad-al-ashara
  name:
    ar: تسمية من روي عنه من أولاد العشرة
    en: Tasmiyat Man Ruwiya anhu min Awlad al-Ashara
  genres:
    - biography
    - genealogy
  prominence: 1
  editions:
    - shamela: 1167
      editor: باسم فيصل الجوابرة
      publisher: دار الراية
      place: الرياض
      year: 1408/1988
      canonical: true
      reason: The largest of the rows.
    - shamela: 5893
      editor: علي محمد جماز
      publisher: دار القلم
      place: الكويت
      year: 1402/1982
  ids:
    openiti: 0234CaliIbnMadini.TasmiyatManRuwiya
  sources:
    - work: openiti
      at: 0234CaliIbnMadini.TasmiyatManRuwiya
      for:
        - author
    - work: shamela
      at: "1167"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-ibn-abi-shayba-li-ibn-al-madini
  name:
    ar: سؤالات ابن أبي شيبة لابن المديني
    en: Su'alat Ibn Abi Shayba li-Ibn al-Madini
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - سؤالات محمد بن عثمان بن أبي شيبة لعلي بن المديني
  editions:
    - shamela: 5947
      editor: موفق عبد الله عبد القادر
      publisher: مكتبة المعارف
      place: الرياض
      year: 1404
  ids:
    openiti: 0234CaliIbnMadini.SualatIbnAbiShayba
  sources:
    - work: openiti
      at: 0234CaliIbnMadini.SualatIbnAbiShayba
      for:
        - author
    - work: shamela
      at: "5947"
      for:
        - author
  review:
    status: model-labelled

- id: al-asami-wa-al-kuna-li-ali-ibn-al-madini
  name:
    ar: الأسامي والكنى لعلي بن المديني
    en: al-Asami wa-l-Kuna li-Ali ibn al-Madini
    translit: al-Asāmī wa-al-kuná li-ʻAlī ibn al-Madīnī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 7/132
      for:
        - name
        - author
  review:
    status: model-labelled
