id: al-buhuti
name:
  ar: البهوتي
  en: al-Buhuti
  translit: al-Buhūtī
born: 1000
died: 1051
prominence: 4
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - منصور بن يونس بن صلاح الدين
  kunya:
    - أبو السعادات
  nisba:
    - البهوتي
    - المصري
    - الحنبلي
ids:
  shamela: 581
  openiti: 1051IbnYunusBuhutiHanbali
  wikidata: Q4702262
  viaf: "33373412"
  tdv: buhuti
note: Mansur ibn Yunus, jurist of Cairo whose commentaries are standard in the later Hanbali school.
sources:
  - work: kahhala
    at: 13/22
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/476
    for:
      - name
      - died
  - work: tdv
    at: buhuti
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
