- id: al-mabahith-al-kamiliyya
  name:
    ar: المباحث الكاملية على المقدمة الجزولية
    en: al-Mabahith al-Kamiliyya ala al-Muqaddima al-Jazuliyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-muqaddima-al-jazuliyya
  sources:
    - work: kahhala
      at: 8/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - author
      says:
        name: المباحث الكاملية في شرح مقدمة الجزولية
  review:
    status: model-labelled
