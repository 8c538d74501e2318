id: shakib-arslan
name:
  ar: شكيب أرسلان
  en: Shakib Arslan
  translit: Shakīb Arslān
born: 1286
died: 1366
prominence: 4
regions:
  - syria
  - europe
aliases:
  epithet:
    - أمير البيان
ids:
  openiti: 1368ShakibArslan
review:
  status: model-labelled
