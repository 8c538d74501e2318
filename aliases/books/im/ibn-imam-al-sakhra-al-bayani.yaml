- id: mashyakhat-ibn-imam-al-sakhra
  former_ids:
    - mashyakhat-al-bayani
  name:
    ar: مشيخة ابن إمام الصخرة
    en: Mashyakhat Ibn Imam al-Sakhra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - مشيخة البياني
  editions:
    - shamela: 27103
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      year: 1425/2004
    - shamela: 9620
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1425/2004
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0774IbnRaficSallami.MashyakhatBayani
  disagreements:
    - about: author
      shamela: 9620
      reason: The catalogue files this row under Ibn Rafi, who compiled it for him.
  review:
    status: model-labelled
