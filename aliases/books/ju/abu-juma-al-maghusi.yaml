- id: ithaf-dhawi-al-arab-bi-maqasid-lamiyyat-al-arab
  name:
    ar: إتحاف ذوي الأرب بمقاصد لامية العرب
    en: Ithaf Dhawi al-Arab bi-Maqasid Lamiyyat al-Arab
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-arab
  sources:
    - work: kahhala
      at: 4/232
      for:
        - author
    - work: hadiyya
      at: 1/392
      for:
        - name
        - author
    - work: idah
      at: 1/17
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-mubham-min-lamiyyat-al-ajam
  name:
    ar: إيضاح المبهم من لامية العجم
    en: Idah al-Mubham min Lamiyyat al-Ajam
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  sources:
    - work: kahhala
      at: 4/232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/392
      for:
        - name
        - author
  review:
    status: model-labelled
