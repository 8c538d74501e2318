- id: fawaid-al-mustakhrajat
  name:
    ar: فوائد المستخرجات من خلال مسند أبي عوانة
    en: Fawa'id al-Mustakhrajat
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 241
  relations:
    study-of:
      - mustakhraj-abi-awana
  review:
    status: model-labelled
