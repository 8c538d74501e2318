- id: mashyakhat-ibn-al-bukhari
  name:
    ar: مشيخة ابن البخاري
    en: Mashyakhat Ibn al-Bukhari
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 5740
      editor: عوض عتقي سعد الحازمي
      publisher: دار عالم الفوائد
      year: 1419
      volumes: 3
  ids:
    openiti: 0696IbnZahiri.Mashyakha
  sources:
    - work: openiti
      at: 0696IbnZahiri.Mashyakha
      for:
        - author
    - work: shamela
      at: "5740"
      for:
        - name
        - author
  review:
    status: model-labelled
