- id: al-faiq-li-ibn-qadi-al-jabal
  name:
    ar: الفائق لابن قاضي الجبل
    en: al-Fa'iq li-Ibn Qadi al-Jabal
    translit: al-Fāʼiq li-Ibn Qāḍī al-Jabal
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1217
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 1/194
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadil-cebel
      for:
        - name
        - author
  review:
    status: model-labelled
