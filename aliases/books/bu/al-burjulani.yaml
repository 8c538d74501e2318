- id: al-karam-wa-al-jud
  name:
    ar: الكرم والجود
    en: al-Karam wa-l-Jud
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 7755
      editor: عامر حسن صبري
      publisher: دار ابن حزم
      place: بيروت
      year: 1412
  ids:
    openiti: 0238MuhammadBurjulani.KaramWaJawd
  sources:
    - work: hadiyya
      at: 2/13
      for:
        - author
    - work: kahhala
      at: 9/235
      for:
        - author
  review:
    status: model-labelled

- id: min-hadith-ibn-al-askari-an-shuyukhihi
  name:
    ar: من حديث ابن العسكري عن شيوخه
    en: Min Hadith Ibn al-Askari an Shuyukhihi
  attribution: spurious
  attribution_note: It is the hadith of the later al-Husayn ibn Muhammad Ibn al-Askari, catalogued under al-Burjulani because it was printed with his al-Karam wa-l-Jud.
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - من حديث أبي عبد الله الحسين بن محمد ابن العسكري عن شيوخه
  editions:
    - shamela: 7819
      editor: عامر حسن صبري
      publisher: دار ابن حزم
      place: بيروت
      year: 1412
  review:
    status: model-labelled
