- id: mughni-al-tullab-fi-sharh-isaghuji
  name:
    ar: مغني الطلاب في شرح إيساغوجي
    en: Mughni al-Tullab fi Sharh Isaghuji
  genres:
    - logic
  prominence: 2
  aliases:
    short-title:
      - مغني الطلاب
  relations:
    commentary-on:
      - isaghuji
  sources:
    - work: kahhala
      at: 12/158
      for:
        - name
        - author
    - work: hadiyya
      at: 2/418
      for:
        - name
        - author
  review:
    status: model-labelled
