- id: diwan-abi-al-qasim-al-tanukhi
  name:
    ar: ديوان أبي القاسم التنوخي
    en: Diwan Abi al-Qasim al-Tanukhi
    translit: Dīwān Abī al-Qāsim al-Tanūkhī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: tenuhi-ali-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
