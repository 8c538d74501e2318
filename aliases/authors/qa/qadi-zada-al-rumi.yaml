id: qadi-zada-al-rumi
name:
  ar: قاضي زاده الرومي
  en: Qadi Zada al-Rumi
  translit: Qāḍī Zādah al-Rūmī
died: about 840
prominence: 3
fields:
  - astronomer
  - mathematician
regions:
  - central-asia
aliases:
  full:
    - موسى بن محمد
ids:
  viaf: "73701246"
sources:
  - work: kahhala
    at: 13/47
    for:
      - name
    says:
      died: alive in 815
  - work: hadiyya
    at: 2/480
    for:
      - name
    says:
      died: 815
review:
  status: model-labelled
