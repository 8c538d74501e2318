- id: misbah-al-faqih
  name:
    ar: مصباح الفقيه
    en: Misbah al-Faqih
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: kahhala
      at: 4/164
      for:
        - name
        - author
  review:
    status: model-labelled
