id: muhammad-ibn-ahmad-al-tamimi-al-maqdisi
name:
  ar: محمد بن أحمد التميمي المقدسي
  en: Muhammad ibn Ahmad al-Tamimi al-Maqdisi
  translit: Muḥammad ibn Aḥmad al-Tamīmī al-Maqdisī
died: after 370
prominence: 2
fields:
  - physician
regions:
  - palestine
  - egypt
aliases:
  full:
    - محمد بن أحمد بن سعيد
  kunya:
    - أبو عبد الله
ids:
  tdv: temimi-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/263
    for:
      - name
    says:
      died: alive in 370
  - work: hadiyya
    at: 2/49
    for:
      - name
    says:
      died: about 370
  - work: tdv
    at: temimi-muhammed-b-ahmed
    for:
      - name
review:
  status: model-labelled
