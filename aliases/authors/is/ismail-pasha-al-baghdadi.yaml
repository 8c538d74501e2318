id: ismail-pasha-al-baghdadi
name:
  ar: إسماعيل باشا البغدادي
  en: Isma'il Basha al-Baghdadi
  translit: Ismāʻīl Bāshā al-Baghdādī
born: about 1255
died: 1339
prominence: 3
fields:
  - bibliographer
regions:
  - anatolia
aliases:
  known-as:
    - إسماعيل باشا الباباني
    - Ismail Pasha al-Baghdadi
  full:
    - إسماعيل بن محمد أمين بن مير سليم
  nisba:
    - الباباني
    - البغدادي
  regional:
    - Bağdatlı İsmail Paşa
ids:
  shamela: 322
  openiti: 1339IsmacilBashaBaghdadi
  wikidata: Q12183071
  lc: nr93014103
sources:
  - work: kahhala
    at: 2/289
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
