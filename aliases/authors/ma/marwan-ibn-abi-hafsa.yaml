id: marwan-ibn-abi-hafsa
name:
  ar: مروان بن أبي حفصة
  en: Marwan ibn Abi Hafsa
  translit: Marwān ibn Abī Ḥafṣah
born: 105
died: 182
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - مروان بن سليمان بن يحيى
  kunya:
    - أبو السمط
ids:
  openiti: 0182MarwanIbnAbiHafsa
  tdv: mervan-b-ebu-hafsa
sources:
  - work: kahhala
    at: 12/220
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0182MarwanIbnAbiHafsa
    for:
      - name
      - died
  - work: tdv
    at: mervan-b-ebu-hafsa
    for:
      - name
      - died
review:
  status: model-labelled
