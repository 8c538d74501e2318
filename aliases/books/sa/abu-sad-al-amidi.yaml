- id: al-ibana-an-sariqat-al-mutanabbi
  name:
    ar: الإبانة عن سرقات المتنبي لفظا ومعنى
    en: al-Ibana an Sariqat al-Mutanabbi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37468
      editor: إبراهيم الدسوقي البساطي
      publisher: دار المعارف
  relations:
    study-of:
      - diwan-al-mutanabbi
  ids:
    openiti: 0433IbnAhmadCamidi.IbanaCanSariqat
  review:
    status: model-labelled
