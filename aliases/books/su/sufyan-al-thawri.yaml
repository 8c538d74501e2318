- id: tafsir-sufyan-al-thawri
  name:
    ar: تفسير سفيان الثوري
    en: Tafsir Sufyan al-Thawri
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تفسير الثوري
  editions:
    - shamela: 2229
      publisher: دار الكتب العلمية
  ids:
    openiti: 0161SufyanThawri.Tafsir
  review:
    status: model-labelled

- id: al-faraid-sufyan-al-thawri
  name:
    ar: الفرائض
    en: al-Fara'id
  genres:
    - inheritance
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26488
      publisher: دار العاصمة
  ids:
    openiti: 0161SufyanThawri.Faraid
  review:
    status: model-labelled

- id: min-ahadith-sufyan-al-thawri
  name:
    ar: من أحاديث سفيان الثوري رواية السري بن يحيى
    en: Min Ahadith Sufyan al-Thawri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - أحاديث السري بن يحيى
  editions:
    - shamela: 29701
  disagreements:
    - about: name
      shamela: 29701
      catalog: من أحاديث سفيان الثوري - رواية السري بن يحيى - جوامع الكلم
      reason: The label adds the name of the program that the text was taken from.
  review:
    status: model-labelled

- id: min-hadith-sufyan-al-thawri
  name:
    ar: من حديث سفيان الثوري
    en: Min Hadith Sufyan al-Thawri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - من حديث الإمام سفيان بن سعيد الثوري
  editions:
    - shamela: 26548
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0161SufyanThawri.Hadith
  review:
    status: model-labelled
