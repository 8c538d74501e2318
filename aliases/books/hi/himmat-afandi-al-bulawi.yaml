- id: tariqatnamah-li-al-bulawi
  name:
    ar: طريقت نامه للبولوي
    en: Tariqatnamah li-l-Bulawi
    translit: Ṭarīqatnāmah lil-Būlawī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: himmet-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
