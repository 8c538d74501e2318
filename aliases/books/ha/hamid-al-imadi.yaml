- id: mughni-al-mustafti
  name:
    ar: مغني المستفتي عن سؤال المفتي
    en: Mughni al-Mustafti an Su'al al-Mufti
    translit: Mughnī al-mustaftī ʻan suʼāl al-muftī
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الفتاوى الحامدية
  sources:
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
    - work: tdv
      at: imadi
      for:
        - name
        - author
  review:
    status: model-labelled
