- id: mashyakhat-ibn-imam-al-sakhra
  name:
    ar: مشيخة ابن إمام الصخرة
    en: Mashyakhat Ibn Imam al-Sakhra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27103
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
  review:
    status: model-labelled
