- id: diwan-abi-dahbal-al-jumahi
  name:
    ar: ديوان أبي دهبل الجمحي
    en: Diwan Abi Dahbal al-Jumahi
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 149016
  ids:
    openiti: 0063AbuDihbilJumahi.Diwan
  sources:
    - work: kahhala
      at: 13/173
      for:
        - author
  review:
    status: model-labelled
