id: ibn-ridwan-al-malaqi
name:
  ar: ابن رضوان المالقي
  en: Ibn Ridwan al-Malaqi
  translit: Ibn Riḍwān al-Mālaqī
died: 783 or 784
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - morocco
aliases:
  full:
    - عبد الله بن يوسف بن رضوان
  kunya:
    - أبو القاسم
  nisba:
    - النجاري
ids:
  tdv: ibn-ridvan-ebul-kasim
sources:
  - work: kahhala
    at: 6/164
    for:
      - name
    says:
      died: 784
  - work: hadiyya
    at: 1/468
    for:
      - name
    says:
      died: 784
  - work: tdv
    at: ibn-ridvan-ebul-kasim
    for:
      - name
    says:
      died: 783
  - work: fihrist
    at: person_88342508
    for:
      - name
review:
  status: model-labelled
