id: yahya-ibn-al-bitriq
name:
  ar: يحيى بن البطريق
  en: Yahya ibn al-Bitriq
  translit: Yaḥyá ibn al-Biṭrīq
died: about 200
prominence: 2
fields:
  - translator
regions:
  - iraq
aliases:
  known-as:
    - يوحنا بن البطريق
  kunya:
    - أبو زكريا
ids:
  openiti: 0200YahyaIbnBitriq
  tdv: yuhanna-b-bitrik
sources:
  - work: openiti
    at: 0200YahyaIbnBitriq
    for:
      - name
  - work: tdv
    at: yuhanna-b-bitrik
    for:
      - name
review:
  status: model-labelled
