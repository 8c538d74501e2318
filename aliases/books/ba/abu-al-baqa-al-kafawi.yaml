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
