- id: qisas-al-ulama
  name:
    ar: قصص العلماء
    en: Qisas al-Ulama
    translit: Qiṣaṣ al-ʻulamāʼ
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/392
      for:
        - name
        - author
    - work: idah
      at: 2/228
      for:
        - name
        - author
        - language
    - work: kahhala
      at: 10/54
      for:
        - name
        - author
  review:
    status: model-labelled
