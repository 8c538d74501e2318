id: abu-mansur-al-azhari
name:
  ar: أبو منصور الأزهري
  en: Abu Mansur al-Azhari
  translit: Abū Manṣūr al-Azharī
born: 282
died: 370
prominence: 3
school: shafii
tradition: sunni
regions:
  - khurasan
aliases:
  known-as:
    - الأزهري
  full:
    - محمد بن أحمد بن الأزهر
  kunya:
    - أبو منصور
  nisba:
    - الأزهري
    - الهروي
ids:
  shamela: 901
  openiti: 0370AbuMansurAzhari
  wikidata: Q6820795
  tdv: ezheri-muhammed-b-ahmed
note: Lexicographer of Herat, named after an ancestor and not after al-Azhar.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
