- id: al-taiyya-fi-al-nahw
  name:
    ar: التائية في النحو
    en: al-Ta'iyya fi al-Nahw
    translit: al-Tāʼīyah fī al-naḥw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/267
      for:
        - name
        - author
    - work: kahhala
      at: 1/38
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawzun-al-mizan
  name:
    ar: موزون الميزان
    en: Mawzun al-Mizan
    translit: Mawzūn al-mīzān
  genres:
    - logic
  prominence: 1
  relations:
    versification-of:
      - isaghuji
  sources:
    - work: kashf
      at: 2/1901
      for:
        - name
        - author
    - work: kahhala
      at: 1/38
      for:
        - name
        - author
  review:
    status: model-labelled
