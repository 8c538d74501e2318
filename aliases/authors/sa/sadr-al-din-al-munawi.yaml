id: sadr-al-din-al-munawi
name:
  ar: صدر الدين المناوي
  en: Sadr al-Din al-Munawi
born: 742
died: 803
prominence: 1
school: shafii
aliases:
  known-as:
    - الصدر المناوي
  full:
    - محمد بن إبراهيم بن إسحاق
  kunya:
    - أبو المعالي
ids:
  shamela: 2731
  openiti: 0803SadrDinMunawi
sources:
  - work: kahhala
    at: 8/192
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
