id: abd-al-qahir-al-baghdadi
name:
  ar: عبد القاهر البغدادي
  en: Abd al-Qahir al-Baghdadi
  translit: ʻAbd al-Qāhir al-Baghdādī
died: 429
prominence: 3
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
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
  - work: hadiyya
    at: 1/606
    for:
      - name
      - died
      - school
  - work: tdv
    at: abdulkahir-el-bagdadi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
