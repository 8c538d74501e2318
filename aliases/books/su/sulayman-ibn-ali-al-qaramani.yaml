- id: al-khilafiyyat-sulayman-ibn-ali-al-qaramani
  name:
    ar: الخلافيات لسليمان بن علي القرماني
    en: al-Khilafiyyat li-Sulayman ibn Ali al-Qaramani
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/271
      for:
        - name
        - author
  review:
    status: model-labelled
