id: sadr-al-din-al-qunawi
name:
  ar: صدر الدين القونوي
  en: Sadr al-Din al-Qunawi
  translit: Ṣadr al-Dīn al-Qūnawī
born: about 606
died: 673
prominence: 3
tradition: sunni
fields:
  - sufi
regions:
  - anatolia
teachers:
  - muhyi-al-din-ibn-arabi
aliases:
  known-as:
    - القونوي
    - الصدر القونوي
  full:
    - محمد بن إسحاق بن محمد
  kunya:
    - أبو المعالي
  laqab:
    - صدر الدين
  nisba:
    - القونوي
  regional:
    - Sadreddin Konevi
ids:
  viaf: "261622843"
  tdv: sadreddin-konevi
sources:
  - work: kahhala
    at: 9/43
    for:
      - name
    says:
      died: 672
  - work: hadiyya
    at: 2/130
    for:
      - name
    says:
      died: 672
  - work: tdv
    at: sadreddin-konevi
    for:
      - name
      - died
review:
  status: model-labelled
