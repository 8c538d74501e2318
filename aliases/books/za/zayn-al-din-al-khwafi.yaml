- id: al-wasaya-al-qudsiyya
  name:
    ar: الوصايا القدسية
    en: al-Wasaya al-Qudsiyya
    translit: al-Waṣāyā al-Qudsīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/2012
      for:
        - name
        - author
    - work: kahhala
      at: 11/214
      for:
        - name
        - author
    - work: tdv
      at: zeynuddin-el-hafi
      for:
        - name
        - author
  review:
    status: model-labelled
