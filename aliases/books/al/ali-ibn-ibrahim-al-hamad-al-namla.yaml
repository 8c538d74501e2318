- id: al-tansir-mafhumuhu-wa-ahdafuhu
  name:
    ar: التنصير مفهومه وأهدافه ووسائله وسبل مواجهته
    en: al-Tansir Mafhumuhu wa-Ahdafuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30798
      year: 1419
      volumes: 1
  review:
    status: model-labelled

- id: al-mustashriqun-wa-al-tansir
  name:
    ar: المستشرقون والتنصير
    en: al-Mustashriqun wa-l-Tansir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30810
  review:
    status: model-labelled
