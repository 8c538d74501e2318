- id: al-aqida-allati-hakaha-abu-al-fadl-al-tamimi
  name:
    ar: العقيدة التي حكاها أبو الفضل التميمي عن الإمام أحمد
    en: al-Aqida allati Hakaha Abu al-Fadl al-Tamimi
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - اعتقاد الإمام المنبل أحمد بن حنبل
  editions:
    - shamela: 1049
      editor: محمد حامد الفقي
      publisher: مطبعة السنة المحمدية
      place: القاهرة
      year: 1371/1952
      canonical: true
      reason: The largest of the rows.
    - shamela: 6498
      editor: عبد العزيز عز الدين السيروان
      publisher: دار قتيبة
      place: دمشق
      year: 1408
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - author
    - work: kahhala
      at: 6/208
      for:
        - author
  review:
    status: model-labelled
