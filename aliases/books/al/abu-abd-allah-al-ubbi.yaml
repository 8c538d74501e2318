- id: ikmal-al-ikmal
  name:
    ar: إكمال الإكمال
    en: Ikmal al-Ikmal
    translit: Ikmāl al-Ikmāl
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - إكمال إكمال المعلم
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: kahhala
      at: 9/287
      for:
        - name
        - author
  review:
    status: model-labelled
