id: ibn-ishaq
name:
  ar: ابن إسحاق
  en: Ibn Ishaq
  translit: Ibn Isḥāq
born: about 80
died: 151 or 150
prominence: 4
regions:
  - hijaz
  - iraq
teachers:
  - ibn-shihab-al-zuhri
aliases:
  known-as:
    - محمد بن إسحاق
  full:
    - محمد بن إسحاق بن يسار
  kunya:
    - أبو بكر
    - أبو عبد الله
  nisba:
    - المطلبي
    - المدني
ids:
  shamela: 726
  openiti: 0151IbnIshaq
  wikidata: Q334847
  tdv: ibn-ishak
note: Medinan author of the foundational biography of the Prophet.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled
