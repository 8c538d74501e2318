- id: al-bulgha-fi-al-lugha-yaqub-ibn-ahmad-al-naysaburi
  name:
    ar: البلغة في اللغة ليعقوب بن أحمد النيسابوري
    en: al-Bulgha fi al-Lugha li-Ya'qub ibn Ahmad al-Naysaburi
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 13/241
      for:
        - name
        - author
    - work: hadiyya
      at: 2/544
      for:
        - name
        - author
    - work: kashf
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled
