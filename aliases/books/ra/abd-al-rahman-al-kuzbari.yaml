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
  ids:
    openiti: 1262IbnMuhammadKuzbari.IntikhabCawali
  review:
    status: model-labelled
