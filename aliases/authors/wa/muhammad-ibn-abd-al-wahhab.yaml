id: muhammad-ibn-abd-al-wahhab
name:
  ar: محمد بن عبد الوهاب
  en: Muhammad ibn Abd al-Wahhab
  translit: Muḥammad ibn ʻAbd al-Wahhāb
born: 1115
died: 1206
prominence: 5
school: hanbali
tradition: sunni
theology: athari
fields:
  - theologian
regions:
  - najd
aliases:
  known-as:
    - ابن عبد الوهاب
  full:
    - محمد بن عبد الوهاب بن سليمان
  nisba:
    - التميمي
    - النجدي
    - الحنبلي
ids:
  shamela: 152
  openiti: 1206IbnCabdWahhab
  wikidata: Q69351
  viaf: "88344566"
  lc: n82221616
  tdv: muhammed-b-abdulvehhab
note: Hanbali preacher of Najd who allied with the house of Saud and founded the movement known as Wahhabism.
sources:
  - work: kahhala
    at: 10/269
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/350
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن عبد الوهاب
    for:
      - name
      - born
      - died
  - work: tdv
    at: muhammed-b-abdulvehhab
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
