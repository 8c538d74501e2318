id: badr-al-din-al-karkhi
name:
  ar: بدر الدين الكرخي
  en: Badr al-Din al-Karkhi
  translit: Badr al-Dīn al-Karkhī
born: 910
died: 1006
prominence: 1
school: shafii
fields:
  - exegete
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد
  nisba:
    - البكري
sources:
  - work: kahhala
    at: 11/261
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/263
    for:
      - name
      - born
      - died
review:
  status: model-labelled
