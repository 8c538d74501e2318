- id: al-bustan-fi-dhikr-al-awliya-wa-al-ulama
  name:
    ar: البستان في ذكر الأولياء والعلماء بتلمسان
    en: al-Bustan fi Dhikr al-Awliya wa-l-Ulama bi-Tilimsan
    translit: al-Bustān fī dhikr al-awliyāʼ wa-al-ʻulamāʼ bi-Tilimsān
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 11/189
      for:
        - name
        - author
    - work: tdv
      at: ibn-meryem
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-murid
  name:
    ar: غنية المريد لشرح مسائل أبي الوليد
    en: Ghunyat al-Murid li-Sharh Masa'il Abi al-Walid
    translit: Ghunyat al-murīd li-sharḥ Masāʼil Abī al-Walīd
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: ibn-meryem
      for:
        - name
        - author
  review:
    status: model-labelled
