id: ismail-al-suddi
name:
  ar: إسماعيل السدي
  en: Isma'il al-Suddi
  translit: Ismāʻīl al-Suddī
died: 127
prominence: 3
fields:
  - exegete
regions:
  - iraq
aliases:
  known-as:
    - السدي
    - السدي الكبير
  full:
    - إسماعيل بن عبد الرحمن
ids:
  tdv: suddi
sources:
  - work: kahhala
    at: 2/276
    for:
      - name
      - died
  - work: hadiyya
    at: 1/206
    for:
      - name
      - died
  - work: taqrib
    at: "463"
    for:
      - name
      - died
  - work: tdv
    at: suddi
    for:
      - died
review:
  status: model-labelled
