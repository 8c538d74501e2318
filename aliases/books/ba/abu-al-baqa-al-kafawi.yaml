- id: al-kulliyyat-al-kafawi
  name:
    ar: الكليات
    en: al-Kulliyyat
    translit: al-Kullīyāt
  genres:
    - dictionaries
  prominence: 3
  aliases:
    popular-name:
      - كليات أبي البقاء
  editions:
    - shamela: 7037
      editor: عدنان درويش ومحمد المصري
      publisher: مؤسسة الرسالة
      place: بيروت
      volumes: 1
  ids:
    openiti: 1094IbnMusaKaffawi.Kulliyat
  sources:
    - work: idah
      at: 2/380
      for:
        - name
        - author
    - work: kahhala
      at: 3/31
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-shahan
  name:
    ar: تحفة الشاهان
    en: Tuhfat al-Shahan
    translit: Tuḥfat al-shāhān
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/229
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/251
      for:
        - name
        - author
  review:
    status: model-labelled
