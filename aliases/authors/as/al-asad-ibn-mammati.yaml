id: al-asad-ibn-mammati
name:
  ar: الأسعد بن مماتي
  en: al-As'ad ibn Mammati
born: 544
died: 606
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - ابن مماتي
  full:
    - أسعد بن مهذب بن مينا بن زكريا
  kunya:
    - أبو المكارم
ids:
  shamela: 1170
  openiti: 0606IbnMamati
  viaf: "81961407"
  lc: n88282228
  tdv: esad-b-memmati
sources:
  - work: kahhala
    at: 2/249
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/205
    for:
      - name
      - died
  - work: tdv
    at: esad-b-memmati
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
