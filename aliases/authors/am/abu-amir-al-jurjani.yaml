id: abu-amir-al-jurjani
name:
  ar: أبو عامر الجرجاني
  en: Abu Amir al-Jurjani
  translit: Abū ʻĀmir al-Jurjānī
died: 5th century
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - الفضل بن إسماعيل
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 8/65
    for:
      - name
    says:
      died: alive in 458
  - work: hadiyya
    at: 1/819
    for:
      - name
    says:
      died: about 445
review:
  status: model-labelled
