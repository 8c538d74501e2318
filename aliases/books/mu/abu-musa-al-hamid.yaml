- id: al-mukhtasar-fi-al-nahw-li-al-hamid
  name:
    ar: المختصر في النحو للحامض
    en: al-Mukhtasar fi al-Nahw li-l-Hamid
    translit: al-Mukhtaṣar fī al-naḥw lil-Ḥāmiḍ
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1630
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wuhush-li-al-hamid
  name:
    ar: الوحوش للحامض
    en: al-Wuhush li-l-Hamid
    translit: al-Wuḥūsh lil-Ḥāmiḍ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1469
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
  review:
    status: model-labelled
