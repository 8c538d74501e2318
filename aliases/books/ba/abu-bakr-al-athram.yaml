- id: sunan-abi-bakr-al-athram
  name:
    ar: سنن أبي بكر الأثرم
    en: Sunan Abi Bakr al-Athram
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - سنن الأثرم
  editions:
    - shamela: 26550
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 2004 CE
  ids:
    openiti: 0273AbuBakrAthram.Sunan
  sources:
    - work: ibn-al-nadim
      at: "285"
      for:
        - author
  review:
    status: model-labelled

- id: nasikh-al-hadith-wa-mansukhuhu-abu-bakr-al-athram
  name:
    ar: ناسخ الحديث ومنسوخه
    en: Nasikh al-Hadith wa-Mansukhuhu
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 26664
      editor: عبد الله بن حمد المنصور
      year: 1420/1999
  ids:
    openiti: 0273AbuBakrAthram.NasikhHadith
  sources:
    - work: hadiyya
      at: 1/50
      for:
        - author
    - work: kahhala
      at: 2/167
      for:
        - author
  review:
    status: model-labelled
