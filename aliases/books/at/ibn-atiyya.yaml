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
  ids:
    openiti: 0541IbnCatiyyaAndalusi.MuharrarWajiz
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
  ids:
    openiti: 0541IbnCatiyyaAndalusi.Fahrasa
  review:
    status: model-labelled
