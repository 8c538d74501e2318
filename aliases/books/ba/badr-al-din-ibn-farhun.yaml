- id: al-udda-fi-irab-al-umda
  name:
    ar: العدة في إعراب العمدة
    en: al-Udda fi I'rab al-Umda
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 150600
      publisher: دار الإمام البخاري
      place: الدوحة
      volumes: 3
  relations:
    study-of:
      - umdat-al-ahkam
  sources:
    - work: idah
      at: 2/95
      for:
        - name
        - author
    - work: hadiyya
      at: 1/467
      for:
        - name
        - author
    - work: kahhala
      at: 6/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-mukhallas
  name:
    ar: الدر المخلص من التقصي والملخص
    en: al-Durr al-Mukhallas min al-Taqassi wa-l-Mulakhkhas
    translit: al-Durr al-mukhallaṣ min al-Taqaṣṣī wa-al-Mulakhkhaṣ
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/137
      for:
        - author
      says:
        name: الدر المخلص من التقصي والمخلص
    - work: tdv
      at: ibn-ferhun-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled
