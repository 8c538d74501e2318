- id: tafsir-muqatil
  name:
    ar: تفسير مقاتل بن سليمان
    en: Tafsir Muqatil ibn Sulayman
    translit: Tafsīr Muqātil ibn Sulaymān
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تفسير مقاتل
  translations:
    - language: tr
      title: Tefsîr-i Kebîr
  editions:
    - shamela: 23614
      editor: عبد الله محمود شحاته
      publisher: دار إحياء التراث
      place: بيروت
      year: 1423
  ids:
    openiti: 0150MuqatilIbnSulayman.TafsirMuqatil
  sources:
    - work: ibn-al-nadim
      at: "227"
      for:
        - author
  review:
    status: model-labelled
