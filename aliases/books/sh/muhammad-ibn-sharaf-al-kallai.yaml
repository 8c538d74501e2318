- id: al-qawaid-al-kubra-fi-al-faraid
  name:
    ar: القواعد الكبرى في الفرائض
    en: al-Qawa'id al-Kubra fi al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 10/66
      for:
        - name
        - author
    - work: idah
      at: 2/243
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-fi-al-nahw-muhammad-ibn-sharaf-al-kallai
  name:
    ar: الجامع الصغير في النحو لمحمد بن شرف الكلائي
    en: al-Jami al-Saghir fi al-Nahw li-Muhammad ibn Sharaf al-Kalla'i
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 10/66
      for:
        - name
        - author
  review:
    status: model-labelled
