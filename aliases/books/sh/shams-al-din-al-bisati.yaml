- id: qissat-al-khadir-li-al-bisati
  name:
    ar: قصة الخضر للبساطي
    en: Qissat al-Khadir li-l-Bisati
    translit: Qiṣṣat al-Khaḍir lil-Bisāṭī
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1327
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled
