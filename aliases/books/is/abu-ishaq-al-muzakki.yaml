- id: al-muzakkiyyat-abu-ishaq-al-muzakki
  name:
    ar: المزكيات
    en: al-Muzakkiyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - الفوائد المنتخبة الغرائب العوالي من حديث أبي إسحاق المزكي
  editions:
    - shamela: 26921
      editor: أحمد بن فارس السلوم
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0362IbnMuhammadMuzakki.Muzakkiyyat
  review:
    status: model-labelled
