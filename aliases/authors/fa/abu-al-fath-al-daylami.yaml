id: abu-al-fath-al-daylami
name:
  ar: أبو الفتح الديلمي
  en: Abu al-Fath al-Daylami
  translit: Abū al-Fatḥ al-Daylamī
died: 444
prominence: 2
tradition: zaydi
fields:
  - exegete
regions:
  - yemen
aliases:
  full:
    - الناصر بن الحسين بن محمد
  nisba:
    - الحسني
ids:
  tdv: ebul-feth-ed-deylemi
sources:
  - work: kahhala
    at: 13/69
    for:
      - name
      - died
  - work: tdv
    at: ebul-feth-ed-deylemi
    for:
      - name
      - died
review:
  status: model-labelled
