- id: rafiq-al-tariq-fi-sharh-al-sayr-wa-l-suluk
  name:
    ar: رفيق الطريق في شرح السير والسلوك
    en: Rafiq al-Tariq fi Sharh al-Sayr wa-l-Suluk
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-sayr-wa-al-suluk
  sources:
    - work: kahhala
      at: 5/204
      for:
        - name
        - author
    - work: hadiyya
      at: 1/564
      for:
        - name
        - author
  review:
    status: model-labelled
