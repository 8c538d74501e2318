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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
