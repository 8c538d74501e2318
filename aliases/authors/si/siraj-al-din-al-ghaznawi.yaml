id: siraj-al-din-al-ghaznawi
name:
  ar: سراج الدين الغزنوي
  en: Siraj al-Din al-Ghaznawi
died: 773
prominence: 2
school: hanafi
aliases:
  known-as:
    - سراج الدين الهندي
  full:
    - عمر بن إسحاق بن أحمد
  kunya:
    - أبو حفص
  nisba:
    - الهندي
    - الغزنوي
ids:
  shamela: 2033
  openiti: 0773IbnIshaqSirajDinGhaznawi
  tdv: gaznevi-omer-b-ishak
sources:
  - work: kahhala
    at: 7/276
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/790
    for:
      - name
      - died
      - school
  - work: tdv
    at: gaznevi-omer-b-ishak
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
