id: abu-mashar-al-balkhi
name:
  ar: أبو معشر البلخي
  en: Abu Ma'shar al-Balkhi
  translit: Abū Maʻshar al-Balkhī
born: about 171
died: 272
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
