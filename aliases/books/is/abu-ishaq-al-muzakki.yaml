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
      year: 1425/2004
  ids:
    openiti: 0362IbnMuhammadMuzakki.Muzakkiyyat
  sources:
    - work: openiti
      at: 0362IbnMuhammadMuzakki.Muzakkiyyat
      for:
        - author
    - work: shamela
      at: "26921"
      for:
        - name
        - author
  review:
    status: model-labelled
