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
      place: الرياض
      volumes: 9
  ids:
    openiti: 0387IbnBattaCukbari.IbanaKubra
  sources:
    - work: kahhala
      at: 6/245
      for:
        - author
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
  primary_hadith: true
  editions:
    - shamela: 8257
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0387IbnBattaCukbari.IbtalHiyal
  sources:
    - work: openiti
      at: 0387IbnBattaCukbari.IbtalHiyal
      for:
        - author
    - work: shamela
      at: "8257"
      for:
        - name
        - author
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
      place: القاهرة
  ids:
    openiti: 0387IbnBattaCukbari.SabcunaFiJihad
  sources:
    - work: openiti
      at: 0387IbnBattaCukbari.SabcunaFiJihad
      for:
        - author
    - work: shamela
      at: "1582"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inkar-ala-man-akhadha-al-quran-min-al-mushaf
  name:
    ar: الإنكار على من أخذ القرآن من المصحف
    en: al-Inkar ala Man Akhadha al-Qur'an min al-Mushaf
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/245
      for:
        - name
        - author
  review:
    status: model-labelled
