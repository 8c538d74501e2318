id: zuhayr-ibn-abi-sulma
name:
  ar: زهير بن أبي سلمى
  en: Zuhayr ibn Abi Sulma
  translit: Zuhayr ibn Abī Sulmá
died: about 13 BH
prominence: 4
regions:
  - najd
aliases:
  known-as:
    - زهير
  full:
    - زهير بن ربيعة بن رياح
note: Pre-Islamic poet known for his maxims, author of one of the Mu'allaqat.
review:
  status: model-labelled
