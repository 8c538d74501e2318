id: qadi-zada-al-rumi
name:
  ar: قاضي زاده الرومي
  en: Qadi Zada al-Rumi
  translit: Qāḍī Zādah al-Rūmī
died: about 840
prominence: 3
regions:
  - central-asia
aliases:
  full:
    - موسى بن محمد
ids:
  viaf: "73701246"
review:
  status: model-labelled
