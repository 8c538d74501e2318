- id: diwan-amir-ibn-al-tufayl
  name:
    ar: ديوان عامر بن الطفيل
    en: Diwan Amir ibn al-Tufayl
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149871
  ids:
    openiti: 0011CamirIbnTufayl.Diwan
  sources:
    - work: kahhala
      at: 5/54
      for:
        - author
  review:
    status: model-labelled
