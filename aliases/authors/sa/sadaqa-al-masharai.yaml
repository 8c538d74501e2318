id: sadaqa-al-masharai
name:
  ar: صدقة المسحرائي
  en: Sadaqa al-Mashara'i
  translit: Ṣadaqah al-Masḥarāʼī
born: 760
died: 825
prominence: 2
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - صدقة بن سلامة بن حسين
  laqab:
    - شرف الدين
ids:
  tdv: mesharai
sources:
  - work: kahhala
    at: 5/18
    for:
      - name
      - born
      - died
  - work: tdv
    at: mesharai
    for:
      - name
      - born
      - died
review:
  status: model-labelled
