- id: al-rawd-al-nadir-fi-tarjamat-udaba-al-asr
  name:
    ar: الروض النضر في ترجمة أدباء العصر
    en: al-Rawd al-Nadir fi Tarjamat Udaba al-Asr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 13226
      editor: سليم النعيمي
      publisher: المجمع العلمي العراقي
      place: بغداد
      year: 1395/1975
      volumes: 3
  sources:
    - work: hadiyya
      at: 1/659
      for:
        - author
    - work: kahhala
      at: 6/264
      for:
        - author
  review:
    status: model-labelled

- id: rahat-al-ruh-wa-salwat-al-qalb-al-kaib-al-majruh
  name:
    ar: راحة الروح وسلوة القلب الكئيب المجروح
    en: Rahat al-Ruh wa-Salwat al-Qalb al-Ka'ib al-Majruh
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/264
      for:
        - name
        - author
    - work: hadiyya
      at: 1/659
      for:
        - author
  review:
    status: model-labelled
