id: abu-al-hasan-al-aburi
name:
  ar: أبو الحسن الآبري
  en: Abu al-Hasan al-Aburi
died: 363
prominence: 1
teachers:
  - ibn-khuzayma
aliases:
  full:
    - محمد بن الحسين بن إبراهيم بن عاصم
  kunya:
    - أبو الحسن
  nisba:
    - الآبري
    - السجستاني
ids:
  shamela: 1886
  openiti: 0363IbnHusaynSijistani
sources:
  - work: kahhala
    at: 9/231
    for:
      - name
      - died
  - work: hadiyya
    at: 2/48
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
