- id: lawaij-al-zafra
  name:
    ar: لواعج الزفرة في مصائب العترة
    en: Lawa'ij al-Zafra fi Masa'ib al-Itra
    translit: Lawāʻij al-zafrah fī maṣāʼib al-ʻitrah
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/169
      for:
        - name
        - author
  review:
    status: model-labelled
