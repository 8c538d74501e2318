- id: al-burhan-fi-ithbat-imamat-ali-ibn-abi-talib
  name:
    ar: البرهان في إثبات إمامة علي بن أبي طالب
    en: al-Burhan fi Ithbat Imamat Ali ibn Abi Talib
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/105
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled
