id: ibn-abi-bakr-al-wadani
name:
  ar: ابن أبي بكر الواداني
  en: Ibn Abi Bakr al-Wadani
died: 933
prominence: 1
school: maliki
ids:
  shamela: 3183
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
