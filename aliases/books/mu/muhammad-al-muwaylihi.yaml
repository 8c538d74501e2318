- id: hadith-isa-ibn-hisham
  name:
    ar: حديث عيسى بن هشام
    en: Hadith Isa ibn Hisham
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - What Isa ibn Hisham Told Us
  sources:
    - work: kahhala
      at: 8/204
      for:
        - name
        - author
  review:
    status: model-labelled
