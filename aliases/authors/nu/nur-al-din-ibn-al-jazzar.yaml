id: nur-al-din-ibn-al-jazzar
name:
  ar: نور الدين ابن الجزار
  en: Nur al-Din Ibn al-Jazzar
  translit: Nūr al-Dīn Ibn al-Jazzār
died: after 984
prominence: 1
regions:
  - egypt
aliases:
  known-as:
    - ابن الجزار
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - المصري
ids:
  tdv: ibnul-cezzar-ebul-hasan
sources:
  - work: kahhala
    at: 7/51
    for:
      - name
    says:
      died: 984
  - work: kahhala
    at: 7/188
    for:
      - name
    says:
      died: alive in 984
  - work: hadiyya
    at: 1/748
    for:
      - name
  - work: tdv
    at: ibnul-cezzar-ebul-hasan
    for:
      - name
review:
  status: model-labelled
