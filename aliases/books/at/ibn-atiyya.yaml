- id: al-muharrar-al-wajiz
  name:
    ar: المحرر الوجيز في تفسير الكتاب العزيز
    en: al-Muharrar al-Wajiz
    translit: al-Muḥarrar al-wajīz fī tafsīr al-Kitāb al-ʻazīz
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - المحرر الوجيز
    popular-name:
      - تفسير ابن عطية
    english-gloss:
      - The Concise Record of the Exegesis of the Noble Book
  editions:
    - shamela: 23632
      editor: عبد السلام عبد الشافي محمد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422
  ids:
    openiti: 0541IbnCatiyyaAndalusi.MuharrarWajiz
  sources:
    - work: kashf
      at: 2/1613
      for:
        - name
        - author
    - work: hadiyya
      at: 1/502
      for:
        - name
        - author
    - work: zirikli
      at: ابن عطية
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fihris-ibn-atiyya
  name:
    ar: فهرس ابن عطية
    en: Fihris Ibn Atiyya
  genres:
    - bibliography
  prominence: 2
  aliases:
    popular-name:
      - فهرسة ابن عطية
  editions:
    - shamela: 10728
      editor: محمد أبو الأجفان ومحمد الزاهي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1983 CE
      volumes: 1
  ids:
    openiti: 0541IbnCatiyyaAndalusi.Fahrasa
  sources:
    - work: openiti
      at: 0541IbnCatiyyaAndalusi.Fahrasa
      for:
        - author
    - work: shamela
      at: "10728"
      for:
        - author
  review:
    status: model-labelled
