- id: maarij-al-nur-fi-sharh-asma-allah-al-husna
  name:
    ar: معارج النور في شرح أسماء الله الحسنى
    en: Ma'arij al-Nur fi Sharh Asma Allah al-Husna
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/155
      for:
        - name
        - author
    - work: hadiyya
      at: 1/840
      for:
        - name
        - author
    - work: idah
      at: 2/503
      for:
        - name
        - author
  review:
    status: model-labelled
