- id: shadha-al-arf
  name:
    ar: شذا العرف في فن الصرف
    en: Shadha al-Arf
    translit: Shadhā al-ʻarf fī fann al-ṣarf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شذا العرف
  editions:
    - shamela: 11243
      editor: نصر الله عبد الرحمن نصر الله
      publisher: مكتبة الرشد
      place: الرياض
  sources:
    - work: kahhala
      at: 1/213
      for:
        - name
        - author
    - work: zirikli
      at: الحملاوي
      for:
        - name
        - author
  review:
    status: model-labelled
