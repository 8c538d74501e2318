- id: al-sira-al-halabiyya
  name:
    ar: السيرة الحلبية
    en: al-Sira al-Halabiyya
    translit: al-Sīrah al-Ḥalabīyah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - إنسان العيون
    full-title:
      - إنسان العيون في سيرة الأمين المأمون
  translations:
    - language: ur
      title: سیرت حلبیہ
  editions:
    - shamela: 9873
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427
      volumes: 3
  ids:
    openiti: 1044IbnBurhanDinHalabi.SiraHalabiyya
  sources:
    - work: kashf
      at: 1/180
      for:
        - author
    - work: hadiyya
      at: 1/755
      for:
        - author
    - work: kahhala
      at: 7/3
      for:
        - author
    - work: fihrist
      at: work_1966
      for:
        - name
        - author
  review:
    status: model-labelled
