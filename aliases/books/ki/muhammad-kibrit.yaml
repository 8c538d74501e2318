- id: rihlat-al-shita-wa-al-sayf
  name:
    ar: رحلة الشتاء والصيف
    en: Rihlat al-Shita wa-l-Sayf
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 37345
      editor: محمد سعيد الطنطاوي
      publisher: المكتب الإسلامي
  ids:
    openiti: 1070MuhammadKibrit.RihlatShita
  review:
    status: model-labelled
