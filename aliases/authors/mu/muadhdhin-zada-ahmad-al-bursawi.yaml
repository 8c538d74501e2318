id: muadhdhin-zada-ahmad-al-bursawi
name:
  ar: مؤذن زاده أحمد البرسوي
  en: Mu'adhdhin Zada Ahmad al-Bursawi
died: 1205
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن عبد الله
  nisba:
    - البرسوي
    - القادري
sources:
  - work: kahhala
    at: 1/286
    for:
      - name
      - died
  - work: hadiyya
    at: 1/181
    for:
      - name
      - died
review:
  status: model-labelled
