- id: hadith-ibn-rizqawayh
  name:
    ar: حديث ابن رزقويه
    en: Hadith Ibn Rizqawayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30429
  sources:
    - work: shamela
      at: "30429"
      for:
        - name
        - author
  review:
    status: model-labelled
