id: khalid-ibn-mirdas
name:
  ar: خالد بن مرداس
  en: Khalid ibn Mirdas
died: 231
prominence: 1
aliases:
  kunya:
    - أبو الهيثم
  nisba:
    - السراج
ids:
  shamela: 2220
  openiti: 0231IbnMirdasSarraj
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
