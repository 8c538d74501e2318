- id: al-minhaj-fi-shuab-al-iman
  name:
    ar: المنهاج في شعب الإيمان
    en: al-Minhaj fi Shu'ab al-Iman
  genres:
    - creed
    - piety
  prominence: 2
  editions:
    - shamela: 18567
      editor: حلمي محمد فودة
      publisher: دار الفكر
      year: 1399/1979
      volumes: 3
  ids:
    openiti: 0403AbuCabdAllahHalimi.MinhajFiShucabIman
  sources:
    - work: kashf
      at: 2/1047
      for:
        - author
  review:
    status: model-labelled
