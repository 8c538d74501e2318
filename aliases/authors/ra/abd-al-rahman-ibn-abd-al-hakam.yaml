id: abd-al-rahman-ibn-abd-al-hakam
name:
  ar: عبد الرحمن بن عبد الحكم
  en: Abd al-Rahman ibn Abd al-Hakam
  translit: ʻAbd al-Raḥmān ibn ʻAbd al-Ḥakam
born: about 187
died: 257
prominence: 3
school: maliki
tradition: sunni
fields:
  - historian
regions:
  - egypt
aliases:
  known-as:
    - ابن عبد الحكم
    - ابن عبد الحكم المؤرخ
  full:
    - عبد الرحمن بن عبد الله بن عبد الحكم
  kunya:
    - أبو القاسم
  nisba:
    - المصري
ids:
  shamela: 1733
  openiti: 0257IbnCabdHakam
  wikidata: Q798589
  viaf: "293418583"
  tdv: ibn-abdulhakem-ebul-kasim
note: The historian of the conquest of Egypt, son of the jurist Abd Allah ibn Abd al-Hakam.
sources:
  - work: kahhala
    at: 5/150
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/512
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن عبد الحكم
    for:
      - name
      - died
  - work: taqrib
    at: "3915"
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdulhakem-ebul-kasim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
