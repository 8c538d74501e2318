- id: ithaf-alam-al-nas
  name:
    ar: إتحاف أعلام الناس بجمال أخبار حاضرة مكناس
    en: Ithaf A'lam al-Nas
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 18294
      editor: علي عمر وبقسم التاريخ والحضارة الإسلامية
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1429/2008
      volumes: 5
  sources:
    - work: kahhala
      at: 5/176
      for:
        - name
        - author
  review:
    status: model-labelled
