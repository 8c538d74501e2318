- id: al-ibana-al-kubra
  name:
    ar: الإبانة الكبرى
    en: al-Ibana al-Kubra
    translit: al-Ibānah al-kubrá
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - الإبانة
    full-title:
      - الإبانة عن شريعة الفرقة الناجية ومجانبة الفرق المذمومة
  editions:
    - shamela: 8206
      publisher: دار الراية
  ids:
    openiti: 0387IbnBattaCukbari.IbanaKubra
  review:
    status: model-labelled

- id: ibtal-al-hiyal
  name:
    ar: إبطال الحيل
    en: Ibtal al-Hiyal
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8257
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
  ids:
    openiti: 0387IbnBattaCukbari.IbtalHiyal
  review:
    status: model-labelled

- id: sabun-hadithan-fi-al-jihad
  name:
    ar: سبعون حديثا في الجهاد
    en: Sab'un Hadithan fi al-Jihad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1582
      editor: يسري عبد الغني البشري
      publisher: مكتبة القرآن
  ids:
    openiti: 0387IbnBattaCukbari.SabcunaFiJihad
  review:
    status: model-labelled
