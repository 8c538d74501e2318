- id: sharh-al-tadhkira-li-al-birjandi
  name:
    ar: شرح التذكرة للبرجندي
    en: Sharh al-Tadhkira li-l-Birjandi
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-tadhkira-fi-ilm-al-haya
  sources:
    - work: hadiyya
      at: 1/586
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-nuqaya-li-al-birjandi
  name:
    ar: شرح النقاية للبرجندي
    en: Sharh al-Nuqaya li-l-Birjandi
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-nuqaya-sadr-al-sharia
  sources:
    - work: hadiyya
      at: 1/586
      for:
        - name
        - author
    - work: kahhala
      at: 5/266
      for:
        - name
        - author
    - work: tdv
      at: bircendi
      for:
        - name
        - author
  review:
    status: model-labelled
