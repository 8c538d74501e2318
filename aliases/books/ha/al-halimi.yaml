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
  ids:
    openiti: 0403AbuCabdAllahHalimi.MinhajFiShucabIman
  review:
    status: model-labelled
