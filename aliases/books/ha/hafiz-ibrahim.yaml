- id: diwan-hafiz-ibrahim
  name:
    ar: ديوان حافظ إبراهيم
    en: Diwan Hafiz Ibrahim
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: layali-satih
  name:
    ar: ليالي سطيح
    en: Layali Satih
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 9/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umariyyat-hafiz
  name:
    ar: عمرية حافظ
    en: Umariyyat Hafiz
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 9/168
      for:
        - name
        - author
  review:
    status: model-labelled
