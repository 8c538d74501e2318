id: abu-salih-al-muadhdhin
name:
  ar: أبو صالح المؤذن
  en: Abu Salih al-Mu'adhdhin
  translit: Abū Ṣāliḥ al-Muʼadhdhin
died: 470
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - أحمد بن عبد الملك بن علي
  nisba:
    - النيسابوري
ids:
  openiti: 0470AbuSalihMuadhdhin
  tdv: ebu-salih-el-muezzin
sources:
  - work: kahhala
    at: 1/303
    for:
      - name
      - died
  - work: hadiyya
    at: 1/79
    for:
      - name
      - died
  - work: tdv
    at: ebu-salih-el-muezzin
    for:
      - name
      - died
  - work: openiti
    at: 0470AbuSalihMuadhdhin
    for:
      - name
      - died
review:
  status: model-labelled
