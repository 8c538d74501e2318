- id: muwattaat-al-fasih
  name:
    ar: موطأة الفصيح
    en: Muwatta'at al-Fasih
  genres:
    - philology
  prominence: 2
  aliases:
    full-title:
      - موطأة الفصيح نظم فصيح ثعلب
  editions:
    - shamela: 37482
      editor: عبد الله بن محمد الحكمي
      publisher: دار الذخائر
      place: الرياض
      year: 1424/2003
  relations:
    versification-of:
      - fasih-thalab
  sources:
    - work: kahhala
      at: 8/169
      for:
        - author
  review:
    status: model-labelled

- id: al-wasila-al-kubra-al-marjuw-nafuha
  name:
    ar: الوسيلة الكبرى المرجو نفعها في الدنيا والأخرى
    en: al-Wasila al-Kubra al-Marjuw Naf'uha fi al-Dunya wa-l-Ukhra
    translit: al-Wasīlah al-kubrá al-marjūw nafʻuhā fī al-dunyā wa-al-ukhrá
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/1
      for:
        - author
      says:
        name: الوسيلة الكبرى المرجو نفعها في الأخرى
    - work: idah
      at: 2/707
      for:
        - author
      says:
        name: الوسيلة الكبرى المرجو نفعها في الاخرى
    - work: kahhala
      at: 8/169
      for:
        - author
    - work: tdv
      at: ibnul-murahhal
      for:
        - name
        - author
  review:
    status: model-labelled
