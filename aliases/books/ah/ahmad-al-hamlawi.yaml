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

- id: zahr-al-rabi-fi-al-maani-wa-al-bayan-wa-al-badi
  name:
    ar: زهر الربيع في المعاني والبيان والبديع
    en: Zahr al-Rabi fi al-Ma'ani wa-l-Bayan wa-l-Badi
    translit: Zahr al-rabīʻ fī al-maʻānī wa-al-bayān wa-al-badīʻ
  genres:
    - rhetoric
  prominence: 2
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

- id: mawrid-al-safa
  name:
    ar: مورد الصفا في سيرة المصطفى
    en: Mawrid al-Safa fi Sirat al-Mustafa
    translit: Mawrid al-ṣafā fī sīrat al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  sources:
    - work: zirikli
      at: الحملاوي
      for:
        - name
        - author
  review:
    status: model-labelled
