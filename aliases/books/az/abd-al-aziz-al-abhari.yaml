- id: minhaj-al-mishkat
  name:
    ar: منهاج المشكاة
    en: Minhaj al-Mishkat
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - mishkat-al-masabih
  sources:
    - work: hadiyya
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled
