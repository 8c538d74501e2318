- id: silk-al-laali-al-uthman
  name:
    ar: سلك اللآلي آل عثمان
    en: Silk al-La'ali Al Uthman
    translit: Silk al-laʼālī Āl ʻUthmān
  language: ota
  genres:
    - history
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-hasib-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-kubara
  name:
    ar: روضة الكبراء
    en: Rawdat al-Kubara
    translit: Rawḍat al-kubarāʼ
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-hasib-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
