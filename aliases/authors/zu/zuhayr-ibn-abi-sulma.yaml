id: zuhayr-ibn-abi-sulma
name:
  ar: زهير بن أبي سلمى
  en: Zuhayr ibn Abi Sulma
  translit: Zuhayr ibn Abī Sulmá
died: about 13 BH
prominence: 4
fields:
  - poet
regions:
  - najd
aliases:
  known-as:
    - زهير
  full:
    - زهير بن ربيعة بن رياح
ids:
  tdv: zuheyr-b-ebu-sulma
note: Pre-Islamic poet known for his maxims, author of one of the Mu'allaqat.
sources:
  - work: kahhala
    at: 4/186
    for:
      - name
    says:
      died: 13 BH
  - work: hadiyya
    at: 1/375
    for:
      - name
  - work: tdv
    at: zuheyr-b-ebu-sulma
    for:
      - name
review:
  status: model-labelled
