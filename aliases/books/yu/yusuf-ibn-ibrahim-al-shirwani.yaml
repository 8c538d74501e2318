- id: hadiyyat-al-sabih-fi-sharh-mishkat-al-masabih
  name:
    ar: هدية الصبيح في شرح مشكاة المصابيح
    en: Hadiyyat al-Sabih fi Sharh Mishkat al-Masabih
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - mishkat-al-masabih
  sources:
    - work: kahhala
      at: 13/267
      for:
        - name
        - author
    - work: hadiyya
      at: 2/568
      for:
        - name
        - author
  review:
    status: model-labelled
