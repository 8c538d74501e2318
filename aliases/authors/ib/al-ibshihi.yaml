id: al-ibshihi
name:
  ar: الأبشيهي
  en: al-Ibshihi
  translit: al-Ibshīhī
born: 790
died: about 852
prominence: 3
school: shafii
tradition: sunni
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن منصور
  kunya:
    - أبو الفتح
  laqab:
    - شهاب الدين
    - بهاء الدين
  nisba:
    - الأبشيهي
    - المحلي
ids:
  shamela: 791
  openiti: 0850ShihabDinIbshihi
  wikidata: Q3607421
  viaf: "90039023"
  tdv: ibsihi
sources:
  - work: kahhala
    at: 9/22
    for:
      - name
      - born
      - school
    says:
      died: 850
  - work: hadiyya
    at: 2/196
    for:
      - name
      - school
    says:
      died: after 850
  - work: tdv
    at: ibsihi
    for:
      - name
review:
  status: model-labelled
