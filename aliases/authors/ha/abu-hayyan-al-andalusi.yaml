id: abu-hayyan-al-andalusi
name:
  ar: أبو حيان الأندلسي
  en: Abu Hayyan al-Andalusi
  translit: Abū Ḥayyān al-Andalusī
born: 654
died: 745
prominence: 4
tradition: sunni
fields:
  - grammarian
  - exegete
regions:
  - andalus
  - egypt
aliases:
  known-as:
    - أبو حيان
  full:
    - محمد بن يوسف بن علي بن يوسف بن حيان
  kunya:
    - أبو حيان
  laqab:
    - أثير الدين
  nisba:
    - الأندلسي
    - الغرناطي
    - الجياني
    - النحوي
ids:
  shamela: 99
  openiti: 0745AbuHayyanGharnati
  wikidata: Q1640082
  tdv: ebu-hayyan-el-endelusi
note: Grammarian and exegete from Granada who taught in Cairo.
sources:
  - work: kahhala
    at: 12/130
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/152
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-hayyan-el-endelusi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
