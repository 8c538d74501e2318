- id: al-tashih-fi-ikhtisar-al-sahih
  name:
    ar: التصحيح في اختصار الصحيح
    en: al-Tashih fi Ikhtisar al-Sahih
  genres:
    - hadith-collections
  prominence: 1
  relations:
    abridgement-of:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 3/85
      for:
        - name
        - author
  review:
    status: model-labelled
