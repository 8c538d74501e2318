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
      canonical: true
      reason: The largest of the rows.
    - shamela: 6498
      editor: السيروان
  review:
    status: model-labelled
