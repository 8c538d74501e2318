- id: al-irtijal-fi-asma-al-rijal
  name:
    ar: الارتجال في أسماء الرجال
    en: al-Irtijal fi Asma al-Rijal
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/332
      for:
        - name
        - author
    - work: hadiyya
      at: 2/552
      for:
        - name
        - author
    - work: kashf
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled
