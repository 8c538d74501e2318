- id: al-manzum-wa-al-manthur-min-al-hadith
  name:
    ar: المنظوم والمنثور من الحديث
    en: al-Manzum wa-l-Manthur min al-Hadith
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26886
      editor: محمد صباح منصور
      publisher: دار البشائر الإسلامية
      year: 1423/2002
  review:
    status: model-labelled
