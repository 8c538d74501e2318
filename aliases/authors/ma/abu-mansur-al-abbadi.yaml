id: abu-mansur-al-abbadi
name:
  ar: أبو منصور العبادي
  en: Abu Mansur al-Abbadi
  translit: Abū Manṣūr al-ʻAbbādī
died: 547
prominence: 2
fields:
  - sufi
  - preacher
regions:
  - khurasan
  - iraq
aliases:
  full:
    - المظفر بن أردشير
  laqab:
    - قطب الدين
ids:
  tdv: abbadi-ebu-mansur
sources:
  - work: tdv
    at: abbadi-ebu-mansur
    for:
      - name
      - died
review:
  status: model-labelled
