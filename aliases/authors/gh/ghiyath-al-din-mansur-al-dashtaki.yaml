id: ghiyath-al-din-mansur-al-dashtaki
name:
  ar: غياث الدين منصور الدشتكي
  en: Ghiyath al-Din Mansur al-Dashtaki
  translit: Ghiyāth al-Dīn Manṣūr al-Dashtakī
died: 948 or 949
prominence: 2
fields:
  - philosopher
  - theologian
regions:
  - iran
aliases:
  full:
    - منصور بن محمد
  nisba:
    - الحسيني
    - الشيرازي
ids:
  openiti: 0948GhiyathDinDashtaki
  tdv: mir-giyaseddin-mansur
sources:
  - work: kahhala
    at: 13/19
    for:
      - name
    says:
      died: 948
  - work: hadiyya
    at: 2/475
    for:
      - name
    says:
      died: 948
  - work: openiti
    at: 0948GhiyathDinDashtaki
    for:
      - name
    says:
      died: 948
  - work: tdv
    at: mir-giyaseddin-mansur
    for:
      - name
    says:
      died: 949
  - work: fihrist
    at: person_187555132
    for:
      - name
review:
  status: model-labelled
