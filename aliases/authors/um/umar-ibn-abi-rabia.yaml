id: umar-ibn-abi-rabia
name:
  ar: عمر بن أبي ربيعة
  en: Umar ibn Abi Rabi'a
  translit: ʻUmar ibn Abī Rabīʻah
born: 23
died: about 93
prominence: 3
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - عمر بن عبد الله بن أبي ربيعة
  kunya:
    - أبو الخطاب
  nisba:
    - المخزومي
    - القرشي
ids:
  openiti: 0093IbnAbiRabica
  tdv: omer-b-ebu-rebia
sources:
  - work: kahhala
    at: 7/294
    for:
      - name
      - born
    says:
      died: 93
  - work: hadiyya
    at: 1/779
    for:
      - name
      - born
    says:
      died: 93
  - work: tdv
    at: omer-b-ebu-rebia
    for:
      - name
review:
  status: model-labelled
