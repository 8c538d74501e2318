id: muhammad-ibn-ahmad-al-mutawalli
name:
  ar: محمد بن أحمد المتولي
  en: Muhammad ibn Ahmad al-Mutawalli
  translit: Muḥammad ibn Aḥmad al-Mutawallī
died: 1313
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد
ids:
  tdv: mutevelli-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 8/281
    for:
      - name
      - died
  - work: hadiyya
    at: 2/394
    for:
      - name
      - died
  - work: tdv
    at: mutevelli-muhammed-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
