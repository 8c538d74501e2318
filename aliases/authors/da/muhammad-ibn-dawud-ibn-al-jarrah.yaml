id: muhammad-ibn-dawud-ibn-al-jarrah
name:
  ar: محمد بن داود بن الجراح
  en: Muhammad ibn Dawud ibn al-Jarrah
born: 243
died: 296
prominence: 2
regions:
  - iraq
aliases:
  kunya:
    - أبو عبد الله
ids:
  shamela: 831
  openiti: 0296MuhammadIbnJarrah
  tdv: ibnul-cerrah-ebu-abdullah
sources:
  - work: kahhala
    at: 9/295
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/22
    for:
      - name
      - died
  - work: tdv
    at: ibnul-cerrah-ebu-abdullah
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
