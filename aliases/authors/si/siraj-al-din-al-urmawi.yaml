id: siraj-al-din-al-urmawi
name:
  ar: سراج الدين الأرموي
  en: Siraj al-Din al-Urmawi
born: 594
died: 682
prominence: 2
school: shafii
regions:
  - anatolia
aliases:
  known-as:
    - السراج الأرموي
  full:
    - محمود بن أبي بكر
  kunya:
    - أبو الثناء
  laqab:
    - سراج الدين
  nisba:
    - الأرموي
ids:
  shamela: 2851
  openiti: 0682SirajDinAzmawi
  tdv: siraceddin-el-urmevi
sources:
  - work: kahhala
    at: 12/155
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/406
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: siraceddin-el-urmevi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
