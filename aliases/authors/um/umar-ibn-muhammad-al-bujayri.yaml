id: umar-ibn-muhammad-al-bujayri
name:
  ar: عمر بن محمد البجيري
  en: Umar ibn Muhammad al-Bujayri
  translit: ʻUmar ibn Muḥammad al-Bujayrī
died: 311
prominence: 2
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - عمر بن محمد بن بجير
  kunya:
    - أبو حفص
  nisba:
    - السمرقندي
ids:
  openiti: 0311IbnBajirBajiri
  tdv: buceyri
sources:
  - work: kahhala
    at: 7/307
    for:
      - name
      - died
  - work: hadiyya
    at: 1/780
    for:
      - name
      - died
  - work: openiti
    at: 0311IbnBajirBajiri
    for:
      - name
      - died
  - work: tdv
    at: buceyri
    for:
      - name
      - died
review:
  status: model-labelled
