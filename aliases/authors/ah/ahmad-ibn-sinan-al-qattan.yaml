id: ahmad-ibn-sinan-al-qattan
name:
  ar: أحمد بن سنان القطان
  en: Ahmad ibn Sinan al-Qattan
  translit: Aḥmad ibn Sinān al-Qaṭṭān
died: 259 or 258
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن سنان بن أسد
  kunya:
    - أبو جعفر
  nisba:
    - الواسطي
ids:
  tdv: ahmed-b-sinan
sources:
  - work: kahhala
    at: 1/239
    for:
      - name
    says:
      died: 258
  - work: hadiyya
    at: 1/49
    for:
      - name
    says:
      died: about 256
  - work: tdv
    at: ahmed-b-sinan
    for:
      - name
    says:
      died: 259
review:
  status: model-labelled
