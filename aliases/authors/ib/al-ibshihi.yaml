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
review:
  status: model-labelled
