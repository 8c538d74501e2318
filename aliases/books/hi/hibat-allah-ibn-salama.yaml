- id: al-nasikh-wa-al-mansukh-hibat-allah-ibn-salama
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5515
      editor: زهير الشاويش ومحمد كنعان
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404
  ids:
    openiti: 0410IbnSalamaBaghdadi.NasikhWaMansukh
  sources:
    - work: kahhala
      at: 13/138
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-manthura
  name:
    ar: المسائل المنثورة في النحو والتفسير
    en: al-Masa'il al-Manthura fi al-Nahw wa-l-Tafsir
    translit: al-Masāʼil al-manthūrah fī al-naḥw wa-al-tafsīr
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
    - work: kahhala
      at: 13/138
      for:
        - name
        - author
    - work: tdv
      at: hibetullah-b-selame
      for:
        - name
        - author
  review:
    status: model-labelled
