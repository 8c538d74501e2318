- id: farasnamah-li-zayn-al-abidin-al-hashimi
  name:
    ar: فرسنامه لزين العابدين الهاشمي
    en: Farasnamah li-Zayn al-Abidin al-Hashimi
    translit: Farasnāmah li-Zayn al-ʻĀbidīn al-Hāshimī
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_20898
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
