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
      place: القاهرة
      year: 1961 CE
      volumes: 1
  relations:
    study-of:
      - diwan-al-mutanabbi
  ids:
    openiti: 0433IbnAhmadCamidi.IbanaCanSariqat
  sources:
    - work: openiti
      at: 0433IbnAhmadCamidi.IbanaCanSariqat
      for:
        - author
    - work: shamela
      at: "37468"
      for:
        - name
        - author
  review:
    status: model-labelled
