- id: tahdhir-al-jumhur
  name:
    ar: تحذير الجمهور من مفاسد شهادة الزور
    en: Tahdhir al-Jumhur
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 17793
      editor: رمزي سعد الدين دمشقية
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  sources:
    - work: kahhala
      at: 2/34
      for:
        - name
        - author
  review:
    status: model-labelled
