- id: al-marifa-wa-al-tarikh
  name:
    ar: المعرفة والتاريخ
    en: al-Ma'rifa wa al-Tarikh
    translit: al-Maʻrifah wa-al-tārīkh
  genres:
    - history
    - biography
  prominence: 3
  editions:
    - shamela: 12403
      editor: العمري
      publisher: العراق
  ids:
    openiti: 0277IbnSufyanFasawi.MacrifaWaTarikh
  review:
    status: model-labelled

- id: mashyakhat-yaqub-ibn-sufyan-al-fasawi
  name:
    ar: مشيخة يعقوب بن سفيان الفسوي
    en: Mashyakhat Ya'qub ibn Sufyan al-Fasawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21670
      editor: محمد بن عبد الله السريع
      publisher: دار العاصمة
  ids:
    openiti: 0277IbnSufyanFasawi.Mashyakha
  review:
    status: model-labelled
