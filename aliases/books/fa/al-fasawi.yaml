- id: al-marifa-wa-al-tarikh
  name:
    ar: المعرفة والتاريخ
    en: al-Ma'rifa wa-l-Tarikh
    translit: al-Maʻrifah wa-al-tārīkh
  genres:
    - history
    - biography
  prominence: 3
  editions:
    - shamela: 12403
      editor: أكرم ضياء العمري
      publisher: مطبعة الإرشاد
      place: بغداد
      year: 1393/1974
      volumes: 3
  ids:
    openiti: 0277IbnSufyanFasawi.MacrifaWaTarikh
  sources:
    - work: openiti
      at: 0277IbnSufyanFasawi.MacrifaWaTarikh
      for:
        - author
    - work: shamela
      at: "12403"
      for:
        - name
        - author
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
      place: الرياض
      year: 1431
  ids:
    openiti: 0277IbnSufyanFasawi.Mashyakha
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - author
    - work: kahhala
      at: 13/249
      for:
        - author
  review:
    status: model-labelled
