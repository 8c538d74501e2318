- id: al-misbah-al-mudi
  name:
    ar: المصباح المضي في كتاب النبي الأمي ورسله إلى ملوك الأرض من عربي وعجمي
    en: al-Misbah al-Mudi
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 7233
  ids:
    openiti: 0783IbnHadida.MisbahMudi
  review:
    status: model-labelled
