- id: diwan-marwan-ibn-abi-hafsa
  name:
    ar: ديوان مروان بن أبي حفصة
    en: Diwan Marwan ibn Abi Hafsa
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0182MarwanIbnAbiHafsa.Diwan
  sources:
    - work: openiti
      at: 0182MarwanIbnAbiHafsa.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
