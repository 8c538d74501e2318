id: al-qasim-ibn-muhammad-ibn-abi-bakr
name:
  ar: القاسم بن محمد بن أبي بكر
  en: al-Qasim ibn Muhammad ibn Abi Bakr
  translit: al-Qāsim ibn Muḥammad ibn Abī Bakr
died: about 107
prominence: 3
fields:
  - jurist
regions:
  - hijaz
aliases:
  nisba:
    - التيمي
ids:
  tdv: kasim-b-muhammed-b-ebu-bekir
sources:
  - work: taqrib
    at: "5489"
    for:
      - name
    says:
      died: 106
  - work: tdv
    at: kasim-b-muhammed-b-ebu-bekir
    for:
      - name
review:
  status: model-labelled
