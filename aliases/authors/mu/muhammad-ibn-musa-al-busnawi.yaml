id: muhammad-ibn-musa-al-busnawi
name:
  ar: محمد بن موسى البوسنوي
  en: Muhammad ibn Musa al-Busnawi
  translit: Muḥammad ibn Mūsá al-Būsnawī
died: 1045 or 1046
prominence: 2
school: hanafi
fields:
  - exegete
aliases:
  full:
    - محمد بن موسى
ids:
  tdv: bosnevi
sources:
  - work: kahhala
    at: 11/113
    for:
      - name
    says:
      died: 1045
  - work: kahhala
    at: 12/62
    for:
      - name
    says:
      died: 1046
  - work: hadiyya
    at: 2/278
    for:
      - name
    says:
      died: 1045
  - work: tdv
    at: bosnevi
    for:
      - name
    says:
      died: 1046
review:
  status: model-labelled
