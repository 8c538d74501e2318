- id: manzumat-al-adab
  name:
    ar: منظومة الآداب
    en: Manzumat al-Adab
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 54
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  sources:
    - work: kahhala
      at: 10/185
      for:
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-ibn-abd-al-qawi
  name:
    ar: مجمع البحرين لابن عبد القوي
    en: Majma al-Bahrayn li-Ibn Abd al-Qawi
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/185
      for:
        - name
        - author
    - work: hadiyya
      at: 2/139
      for:
        - name
        - author
  review:
    status: model-labelled
