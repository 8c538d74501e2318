id: ishaq-al-qarrab
name:
  ar: إسحاق القراب
  en: Ishaq al-Qarrab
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
