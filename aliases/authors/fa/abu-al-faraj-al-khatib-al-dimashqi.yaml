id: abu-al-faraj-al-khatib-al-dimashqi
name:
  ar: أبو الفرج الخطيب الدمشقي
  en: Abu al-Faraj al-Khatib al-Dimashqi
  translit: Abū al-Faraj al-Khaṭīb al-Dimashqī
born: 1244
died: 1311
prominence: 2
school: shafii
fields:
  - exegete
regions:
  - syria
aliases:
  full:
    - محمد بن عبد القادر بن صالح
ids:
  tdv: ebul-ferec-el-hatib
sources:
  - work: kahhala
    at: 8/58
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 10/183
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/393
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-ferec-el-hatib
    for:
      - name
      - born
      - died
review:
  status: model-labelled
