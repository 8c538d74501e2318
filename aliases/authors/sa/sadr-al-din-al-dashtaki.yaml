id: sadr-al-din-al-dashtaki
name:
  ar: صدر الدين الدشتكي
  en: Sadr al-Din al-Dashtaki
  translit: Ṣadr al-Dīn al-Dashtakī
born: 828
died: 903
prominence: 2
fields:
  - philosopher
  - theologian
regions:
  - iran
aliases:
  full:
    - محمد بن منصور
  kunya:
    - أبو المعالي
  nisba:
    - الشيرازي
ids:
  tdv: desteki-sadreddin
sources:
  - work: hadiyya
    at: 2/222
    for:
      - name
      - born
    says:
      died: 904
  - work: tdv
    at: desteki-sadreddin
    for:
      - name
      - died
review:
  status: model-labelled
