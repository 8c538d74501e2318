- id: kalimat-al-shuara
  name:
    ar: كلمات الشعراء
    en: Kalimat al-Shu'ara
    translit: Kalimāt al-shuʻarāʼ
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/312
      for:
        - name
        - author
    - work: idah
      at: 2/378
      for:
        - name
        - author
    - work: fihrist
      at: work_20872
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
