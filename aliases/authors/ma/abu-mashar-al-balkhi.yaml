id: abu-mashar-al-balkhi
name:
  ar: أبو معشر البلخي
  en: Abu Ma'shar al-Balkhi
  translit: Abū Maʻshar al-Balkhī
born: about 171
died: 272
prominence: 3
fields:
  - astronomer
regions:
  - iraq
aliases:
  known-as:
    - أبو معشر الفلكي
  full:
    - جعفر بن محمد بن عمر
  kunya:
    - أبو معشر
  nisba:
    - البلخي
  exonym:
    - Albumasar
    - Albumazar
ids:
  openiti: 0273AbuMacsharBalkhi
  viaf: "17355947"
  tdv: ebu-maser-el-belhi
sources:
  - work: kahhala
    at: 9/156
    for:
      - name
      - died
  - work: kahhala
    at: 3/148
    for:
      - name
      - died
    says:
      born: 172
  - work: hadiyya
    at: 1/251
    for:
      - name
      - died
  - work: tdv
    at: ebu-maser-el-belhi
    for:
      - name
      - died
review:
  status: model-labelled
