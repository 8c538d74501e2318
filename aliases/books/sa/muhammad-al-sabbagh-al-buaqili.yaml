- id: al-bughya-fi-sharh-al-munya
  name:
    ar: البغية في شرح المنية
    en: al-Bughya fi Sharh al-Munya
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - munyat-al-hussab
  sources:
    - work: kahhala
      at: 8/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yawaqit-fi-al-hisab-wa-l-faraid-wa-l-mawaqit
  name:
    ar: اليواقيت في الحساب والفرائض والمواقيت
    en: al-Yawaqit fi al-Hisab wa-l-Fara'id wa-l-Mawaqit
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/270
      for:
        - name
        - author
  review:
    status: model-labelled
