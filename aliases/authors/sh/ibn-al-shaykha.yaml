id: ibn-al-shaykha
name:
  ar: ابن الشيخة
  en: Ibn al-Shaykha
died: 799
prominence: 1
aliases:
  full:
    - عبد الرحمن بن أحمد بن مبارك بن حماد
  kunya:
    - أبو الفرج
  laqab:
    - زين الدين
  nisba:
    - الغزي
ids:
  shamela: 1960
  openiti: 0799IbnShaykha
sources:
  - work: hadiyya
    at: 1/528
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
