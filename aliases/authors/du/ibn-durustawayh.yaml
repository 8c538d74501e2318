id: ibn-durustawayh
name:
  ar: ابن درستويه
  en: Ibn Durustawayh
died: 347
prominence: 2
regions:
  - iraq
teachers:
  - al-mubarrad
aliases:
  full:
    - عبد الله بن جعفر بن محمد بن درستويه
  kunya:
    - أبو محمد
  nisba:
    - الفارسي
    - الفسوي
ids:
  shamela: 2684
  openiti: 0347IbnDurustawayh
  tdv: ibn-durusteveyh
sources:
  - work: kahhala
    at: 6/40
    for:
      - name
      - died
  - work: hadiyya
    at: 1/446
    for:
      - name
      - died
  - work: tdv
    at: ibn-durusteveyh
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
