- id: munir-al-afkar-fi-sharh-tanwir-al-absar
  name:
    ar: منير الأفكار في شرح تنوير الأبصار
    en: Munir al-Afkar fi Sharh Tanwir al-Absar
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tanwir-al-absar
  sources:
    - work: kahhala
      at: 5/217
      for:
        - name
        - author
    - work: hadiyya
      at: 1/568
      for:
        - name
        - author
    - work: idah
      at: 2/595
      for:
        - name
        - author
  review:
    status: model-labelled
