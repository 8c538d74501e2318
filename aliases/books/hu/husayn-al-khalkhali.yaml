- id: risala-fi-al-mabda-al-awwal-wa-sifatihi
  name:
    ar: رسالة في المبدأ الأول وصفاته
    en: Risala fi al-Mabda al-Awwal wa-Sifatihi
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/319
      for:
        - name
        - author
    - work: hadiyya
      at: 1/321
      for:
        - name
        - author
    - work: kashf
      at: 1/888
      for:
        - name
        - author
  review:
    status: model-labelled
