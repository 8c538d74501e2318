id: al-qasim-ibn-muhammad-ibn-abi-bakr
name:
  ar: القاسم بن محمد بن أبي بكر
  en: al-Qasim ibn Muhammad ibn Abi Bakr
  translit: al-Qāsim ibn Muḥammad ibn Abī Bakr
died: about 107
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - التيمي
ids:
  tdv: kasim-b-muhammed-b-ebu-bekir
review:
  status: model-labelled
