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
  ids:
    openiti: 0696IbnZahiri.Mashyakha
  review:
    status: model-labelled
