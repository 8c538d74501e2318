id: ibn-ishaq
name:
  ar: ابن إسحاق
  en: Ibn Ishaq
  translit: Ibn Isḥāq
born: about 80
died: 151 or 150
prominence: 4
fields:
  - historian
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
  - work: kahhala
    at: 9/44
    for:
      - name
    says:
      died: 151
  - work: hadiyya
    at: 2/7
    for:
      - name
    says:
      died: 150
  - work: zirikli
    at: ابن إسحاق
    for:
      - name
    says:
      died: 151
  - work: taqrib
    at: "5725"
    for:
      - name
  - work: tdv
    at: ibn-ishak
    for:
      - name
      - teachers
    says:
      died: 151
  - work: shamela
    says:
      died: 151
review:
  status: model-labelled
