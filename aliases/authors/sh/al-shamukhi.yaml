id: al-shamukhi
name:
  ar: الشاموخي
  en: al-Shamukhi
died: 443
prominence: 1
aliases:
  full:
    - الحسن بن علي بن محمد بن موسى
  kunya:
    - أبو علي
ids:
  shamela: 261
  openiti: 0443IbnCaliShamukhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
