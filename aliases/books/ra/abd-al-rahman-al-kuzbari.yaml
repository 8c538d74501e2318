- id: intikhab-al-awali-wa-al-shuyukh-al-akhyar
  name:
    ar: انتخاب العوالي والشيوخ الأخيار
    en: Intikhab al-Awali wa-l-Shuyukh al-Akhyar
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 5726
      editor: محمد مطيع الحافظ
      publisher: دار الفكر المعاصر
      year: 1414/1994
  ids:
    openiti: 1262IbnMuhammadKuzbari.IntikhabCawali
  sources:
    - work: openiti
      at: 1262IbnMuhammadKuzbari.IntikhabCawali
      for:
        - author
    - work: shamela
      at: "5726"
      for:
        - author
  review:
    status: model-labelled
