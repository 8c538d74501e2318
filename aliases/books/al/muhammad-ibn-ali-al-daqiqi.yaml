- id: al-masmu-min-gharib-kalam-al-arab
  name:
    ar: المسموع من غريب كلام العرب
    en: al-Masmu min Gharib Kalam al-Arab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 11/9
      for:
        - name
        - author
    - work: kashf
      at: 2/1678
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murshid-fi-al-nahw-muhammad-ibn-ali-al-daqiqi
  name:
    ar: المرشد في النحو لمحمد بن علي الدقيقي
    en: al-Murshid fi al-Nahw li-Muhammad ibn Ali al-Daqiqi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 11/9
      for:
        - name
        - author
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled
