id: shakib-arslan
name:
  ar: شكيب أرسلان
  en: Shakib Arslan
  translit: Shakīb Arslān
born: 1286
died: 1366
prominence: 4
fields:
  - litterateur
  - historian
regions:
  - syria
  - europe
aliases:
  full:
    - شكيب بن حمود بن حسن
  epithet:
    - أمير البيان
ids:
  openiti: 1368ShakibArslan
  tdv: emir-sekib-arslan
sources:
  - work: kahhala
    at: 4/304
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: emir-sekib-arslan
    for:
      - name
review:
  status: model-labelled
