- id: kharidat-al-ajaib
  name:
    ar: خريدة العجائب وفريدة الغرائب
    en: Kharidat al-Aja'ib
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - خريدة العجائب
    english-gloss:
      - The Pearl of Wonders and the Uniqueness of Strange Things
  editions:
    - shamela: 3298
      publisher: مكتبة الثقافة الإسلامية
      place: القاهرة
      year: 1428/2008
      volumes: 1
  ids:
    openiti: 0852SirajDinIbnWardi.KharidatCajaib
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - name
      says:
        author: عمر بن المظفر ابن الوردي
    - work: kahhala
      at: 8/3
      for:
        - name
      says:
        author: عمر بن المظفر ابن الوردي
  review:
    status: model-labelled
