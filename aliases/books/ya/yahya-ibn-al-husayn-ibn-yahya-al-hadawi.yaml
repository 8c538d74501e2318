- id: al-lubab-li-al-hadawi
  name:
    ar: اللباب للهدوي
    en: al-Lubab li-l-Hadawi
    translit: al-Lubāb lil-Hadawī
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - name
        - author
    - work: kahhala
      at: 13/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yaquta-yahya-ibn-al-husayn-ibn-yahya-al-hadawi
  name:
    ar: الياقوتة ليحيى بن الحسين بن يحيى الهدوي
    en: al-Yaquta li-Yahya ibn al-Husayn ibn Yahya al-Hadawi
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/193
      for:
        - name
        - author
    - work: hadiyya
      at: 2/526
      for:
        - name
        - author
  review:
    status: model-labelled
