id: muhammad-ibn-dawud-ibn-al-jarrah
name:
  ar: محمد بن داود بن الجراح
  en: Muhammad ibn Dawud ibn al-Jarrah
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
