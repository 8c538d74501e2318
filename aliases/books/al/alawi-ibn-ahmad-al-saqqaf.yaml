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
