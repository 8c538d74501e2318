id: abu-hafs-al-nashshar
name:
  ar: أبو حفص النشار
  en: Abu Hafs al-Nashshar
died: 938
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - عمر بن قاسم بن محمد بن علي
  laqab:
    - سراج الدين
  nisba:
    - الأنصاري
ids:
  shamela: 2475
  openiti: 0938IbnQasimSirajDinNashshar
  tdv: nessar-siraceddin
sources:
  - work: hadiyya
    at: 1/792
    for:
      - name
  - work: tdv
    at: nessar-siraceddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
