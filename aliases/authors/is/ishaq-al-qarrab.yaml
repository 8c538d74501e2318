id: ishaq-al-qarrab
name:
  ar: إسحاق القراب
  en: Ishaq al-Qarrab
born: 352
died: 429
prominence: 1
regions:
  - khurasan
aliases:
  full:
    - إسحاق بن إبراهيم بن محمد بن عبد الرحمن
  kunya:
    - أبو يعقوب
  nisba:
    - السرخسي
    - الهروي
    - القراب
ids:
  shamela: 540
  openiti: 0429IbnIbrahimSarakhsiQarrab
  tdv: karrab
sources:
  - work: kahhala
    at: 2/228
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/200
    for:
      - name
      - born
      - died
  - work: tdv
    at: karrab
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
