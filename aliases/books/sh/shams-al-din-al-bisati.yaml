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

- id: tawdih-al-maqul-wa-tahrir-al-manqul
  name:
    ar: توضيح المعقول وتحرير المنقول
    en: Tawdih al-Ma'qul wa-Tahrir al-Manqul
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - jami-al-ummahat
  sources:
    - work: kahhala
      at: 8/291
      for:
        - name
        - author
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/339
      for:
        - author
    - work: tdv
      at: bisati
      for:
        - name
        - author
  review:
    status: model-labelled
