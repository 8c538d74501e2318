id: muhammad-ibn-al-saib-al-kalbi
name:
  ar: محمد بن السائب الكلبي
  en: Muhammad ibn al-Sa'ib al-Kalbi
  translit: Muḥammad ibn al-Sāʼib al-Kalbī
died: 146
prominence: 3
fields:
  - exegete
  - genealogist
regions:
  - iraq
aliases:
  full:
    - محمد بن السائب بن بشر
  kunya:
    - أبو النضر
  nisba:
    - الكوفي
ids:
  tdv: kelbi-muhammed-b-saib
sources:
  - work: kahhala
    at: 10/15
    for:
      - name
      - died
  - work: hadiyya
    at: 2/7
    for:
      - name
      - died
  - work: tdv
    at: kelbi-muhammed-b-saib
    for:
      - name
      - died
review:
  status: model-labelled
