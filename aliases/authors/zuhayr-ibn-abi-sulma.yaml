id: zuhayr-ibn-abi-sulma
name:
  ar: زهير بن أبي سلمى
  en: Zuhayr ibn Abi Sulma
died: about 13 BH
prominence: 4
aliases:
  known-as:
    - زهير
  full:
    - زهير بن ربيعة بن رياح
review:
  status: model-labelled
