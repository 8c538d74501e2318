- id: al-jawhar-al-nafis-fi-sharh-urjuzat-al-rais
  name:
    ar: الجوهر النفيس في شرح أرجوزة الرئيس
    en: al-Jawhar al-Nafis fi Sharh Urjuzat al-Ra'is
  genres:
    - medicine
  prominence: 1
  relations:
    commentary-on:
      - al-urjuza-fi-al-tibb
  sources:
    - work: kahhala
      at: 13/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/480
      for:
        - name
        - author
    - work: idah
      at: 1/385
      for:
        - author
      says:
        name: الجوهر النفيس في شرح ارجوزة الشيخ الرئيس
  review:
    status: model-labelled

- id: al-futuh-fi-ilaj-al-quruh
  name:
    ar: الفتوح في علاج القروح
    en: al-Futuh fi Ilaj al-Quruh
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/480
      for:
        - name
        - author
  review:
    status: model-labelled
