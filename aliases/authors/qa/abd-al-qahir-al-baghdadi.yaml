id: abd-al-qahir-al-baghdadi
name:
  ar: عبد القاهر البغدادي
  en: Abd al-Qahir al-Baghdadi
  translit: ʻAbd al-Qāhir al-Baghdādī
died: 429
prominence: 3
school: shafii
tradition: sunni
regions:
  - khurasan
teachers:
  - abu-bakr-al-ismaili
  - ibn-adi
aliases:
  known-as:
    - أبو منصور البغدادي
  full:
    - عبد القاهر بن طاهر بن محمد
  kunya:
    - أبو منصور
  nisba:
    - البغدادي
    - التميمي
    - الإسفراييني
    - الشافعي
ids:
  shamela: 1710
  openiti: 0429IbnTahirBaghdadi
  wikidata: Q557366
  lc: n79085063
  tdv: abdulkahir-el-bagdadi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
