- id: tarshih-al-mustafidin
  name:
    ar: ترشيح المستفيدين
    en: Tarshih al-Mustafidin
    translit: Tarshīḥ al-mustafīdīn
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    gloss-on:
      - fath-al-muin
  sources:
    - work: kahhala
      at: 6/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-allam-bi-ahkam-al-salam
  name:
    ar: فتح العلام بأحكام السلام
    en: Fath al-Allam bi-Ahkam al-Salam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/295
      for:
        - name
        - author
    - work: idah
      at: 2/166
      for:
        - name
        - author
  review:
    status: model-labelled
