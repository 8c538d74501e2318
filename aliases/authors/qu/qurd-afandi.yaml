id: qurd-afandi
name:
  ar: قورد أفندي
  en: Qurd Afandi
  translit: Qūrd Afandī
died: 996
prominence: 2
fields:
  - sufi
aliases:
  full:
    - محمد بن عمر
  regional:
    - Kurd Efendi
ids:
  tdv: kurd-efendi
sources:
  - work: kahhala
    at: 11/89
    for:
      - name
      - died
  - work: hadiyya
    at: 2/259
    for:
      - name
      - died
  - work: tdv
    at: kurd-efendi
    for:
      - name
      - died
review:
  status: model-labelled
