id: khalid-al-balawi
name:
  ar: خالد البلوي
  en: Khalid al-Balawi
died: after 767
prominence: 1
regions:
  - andalus
aliases:
  full:
    - خالد بن عيسى
ids:
  shamela: 777
  openiti: 0767IbnCisaBalawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
