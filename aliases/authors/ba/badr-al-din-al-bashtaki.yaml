id: badr-al-din-al-bashtaki
name:
  ar: بدر الدين البشتكي
  en: Badr al-Din al-Bashtaki
  translit: Badr al-Dīn al-Bashtakī
born: 748
died: 830
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - محمد بن إبراهيم بن محمد
  kunya:
    - أبو البقاء
sources:
  - work: hadiyya
    at: 2/186
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_305453552
    for:
      - name
review:
  status: model-labelled
