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
  - work: kahhala
    at: 4/97
    for:
      - name
    says:
      died: alive in 740
  - work: hadiyya
    at: 1/343
    for:
      - name
    says:
      died: after 737
  - work: shamela
    for:
      - died
review:
  status: model-labelled
