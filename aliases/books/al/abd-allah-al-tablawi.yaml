- id: rashf-al-darab-min-lisan-al-arab
  name:
    ar: رشف الضرب من لسان العرب
    en: Rashf al-Darab min Lisan al-Arab
  genres:
    - dictionaries
  prominence: 1
  relations:
    abridgement-of:
      - lisan-al-arab
  sources:
    - work: kahhala
      at: 6/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/475
      for:
        - name
        - author
    - work: idah
      at: 1/574
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-hayran
  name:
    ar: هداية الحيران في بعض أحكام تتعلق بالقرآن
    en: Hidayat al-Hayran fi Ba'd Ahkam Tata'allaq bi-l-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/475
      for:
        - name
        - author
    - work: idah
      at: 2/720
      for:
        - name
        - author
  review:
    status: model-labelled
