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
fields:
  - philologist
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
  - work: kahhala
    at: 8/230
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/49
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الأزهري
    for:
      - name
      - born
      - died
  - work: tdv
    at: ezheri-muhammed-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
