- id: mirat-al-buldan-i-nasiri
  name:
    ar: مرآة البلدان ناصري
    en: Mir'at al-Buldan-i Nasiri
    translit: Mirʼāt al-buldān-i Nāṣirī
  language: fa
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: muhammed-hasan-han
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-i-muntazam-i-nasiri
  name:
    ar: تاريخ منتظم ناصري
    en: Tarikh-i Muntazam-i Nasiri
    translit: Tārīkh-i muntaẓam-i Nāṣirī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: muhammed-hasan-han
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maathir-wa-l-athar
  name:
    ar: المآثر والآثار
    en: al-Ma'athir wa-l-Athar
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 9/186
      for:
        - name
        - author
    - work: tdv
      at: muhammed-hasan-han
      for:
        - name
        - author
  review:
    status: model-labelled
