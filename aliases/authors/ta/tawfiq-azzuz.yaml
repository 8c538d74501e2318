id: tawfiq-azzuz
name:
  ar: توفيق عزوز
  en: Tawfiq Azzuz
  translit: Tawfīq ʻAzzūz
born: 1294
died: 1342
prominence: 1
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1342TawfiqCazuz
sources:
  - work: kahhala
    at: 3/95
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1342TawfiqCazuz
    for:
      - name
      - died
review:
  status: model-labelled
