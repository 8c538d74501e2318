- id: nuzhat-al-musamara-fi-akhbar-misr-wa-l-qahira
  name:
    ar: نزهة المسامرة في أخبار مصر والقاهرة
    en: Nuzhat al-Musamara fi Akhbar Misr wa-l-Qahira
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/209
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
    - work: idah
      at: 2/641
      for:
        - name
        - author
  review:
    status: model-labelled
