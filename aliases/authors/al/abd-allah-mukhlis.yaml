id: abd-allah-mukhlis
name:
  ar: عبد الله مخلص
  en: Abd Allah Mukhlis
  translit: ʻAbd Allāh Mukhliṣ
born: 1296
died: 1367 or 1366
prominence: 2
fields:
  - historian
regions:
  - palestine
ids:
  openiti: 1366CabdAllahMukhlis
sources:
  - work: kahhala
    at: 6/129
    for:
      - name
      - born
    says:
      died: 1367
  - work: openiti
    at: 1366CabdAllahMukhlis
    for:
      - name
    says:
      died: 1366
review:
  status: model-labelled
