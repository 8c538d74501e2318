- id: fatihat-al-salik
  name:
    ar: فاتحة السالك لمولاه الحكم بشرح نظم كتاب الحكم
    en: Fatihat al-Salik li-Mawlahu al-Hakam bi-Sharh Nazm Kitab al-Hikam
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/490
      for:
        - name
        - author
    - work: idah
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-alim-al-sattar-al-munji
  name:
    ar: فتح العليم الستار المنجي على قصة المولد للبرزنجي
    en: Fath al-Alim al-Sattar al-Munji ala Qissat al-Mawlid li-l-Barzanji
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - mawlid-al-barzanji
  sources:
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/490
      for:
        - name
        - author
    - work: idah
      at: 2/167
      for:
        - name
        - author
  review:
    status: model-labelled
