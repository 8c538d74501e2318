- id: qalaid-al-jawhar-fi-anba-bani-al-mutahhar
  name:
    ar: قلائد الجوهر في أنباء بني المطهر
    en: Qala'id al-Jawhar fi Anba Bani al-Mutahhar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/197
      for:
        - name
        - author
  review:
    status: model-labelled
