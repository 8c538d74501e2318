id: abu-jafar-al-balawi
name:
  ar: أبو جعفر البلوي
  en: Abu Ja'far al-Balawi
died: 938
prominence: 1
aliases:
  full:
    - أحمد بن علي
  nisba:
    - البلوي
    - الوادي آشي
ids:
  shamela: 1787
  openiti: 0938IbnCaliBalawi
sources:
  - work: hadiyya
    at: 1/140
    for:
      - name
    says:
      died: about 930
  - work: shamela
    for:
      - died
review:
  status: model-labelled
