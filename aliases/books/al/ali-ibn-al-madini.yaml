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
  ids:
    openiti: 0234CaliIbnMadini.Cilal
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
      editor: الجوابرة
      canonical: true
      reason: The largest of the rows.
    - shamela: 5893
      editor: علي محمد جماز
      publisher: دار القلم
  ids:
    openiti: 0234CaliIbnMadini.TasmiyatManRuwiya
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
  ids:
    openiti: 0234CaliIbnMadini.SualatIbnAbiShayba
  review:
    status: model-labelled
