- id: al-misbah-al-mudi
  name:
    ar: المصباح المضي في كتاب النبي الأمي ورسله إلى ملوك الأرض من عربي وعجمي
    en: al-Misbah al-Mudi
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 7233
      editor: محمد عظيم الدين
      publisher: عالم الكتب
      place: بيروت
      volumes: 2
  ids:
    openiti: 0783IbnHadida.MisbahMudi
  sources:
    - work: kashf
      at: 2/1710
      for:
        - name
        - author
    - work: kahhala
      at: 10/303
      for:
        - name
        - author
  review:
    status: model-labelled
