id: abd-al-fattah-al-marsafi
name:
  ar: عبد الفتاح المرصفي
  en: Abd al-Fattah al-Marsafi
born: 1342
died: 1409
prominence: 2
school: shafii
aliases:
  full:
    - عبد الفتاح بن السيد عجمي
ids:
  shamela: 52
  openiti: 1409IbnSayyidCajamiMisri
sources:
  - work: takmila
    at: "312"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
