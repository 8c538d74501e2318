- id: dhayl-mirat-al-zaman
  name:
    ar: ذيل مرآة الزمان
    en: Dhayl Mir'at al-Zaman
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12722
      publisher: دار الكتاب الإسلامي
      place: القاهرة
      year: 1413/1992
      volumes: 4
  relations:
    continuation-of:
      - mirat-al-zaman
  ids:
    openiti: 0726Yunini.DhaylMiratZaman
  sources:
    - work: hadiyya
      at: 2/479
      for:
        - name
        - author
    - work: zirikli
      at: اليونيني
      for:
        - name
        - author
  review:
    status: model-labelled
