id: abu-mansur-al-farghani
name:
  ar: أبو منصور الفرغاني
  en: Abu Mansur al-Farghani
  translit: Abū Manṣūr al-Farghānī
died: 398
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الله بن أحمد
sources:
  - work: kahhala
    at: 1/284
    for:
      - name
      - died
  - work: hadiyya
    at: 1/69
    for:
      - name
      - died
review:
  status: model-labelled
