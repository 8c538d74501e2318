- id: al-mufid-fi-al-nahw-abd-al-rahim-ibn-ali-al-isnai
  name:
    ar: المفيد في النحو لعبد الرحيم بن علي الإسنائي
    en: al-Mufid fi al-Nahw li-Abd al-Rahim ibn Ali al-Isna'i
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 5/210
      for:
        - name
        - author
    - work: kashf
      at: 2/1778
      for:
        - author
      says:
        name: المفيد
  review:
    status: model-labelled
