- id: diwan-mushtaq-al-bidlisi
  name:
    ar: ديوان مشتاق البدليسي
    en: Diwan Mushtaq al-Bidlisi
    translit: Dīwān Mushtāq al-Bidlīsī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyh-mustak
      for:
        - name
        - author
  review:
    status: model-labelled
