id: abd-al-aziz-al-dirini
name:
  ar: عبد العزيز الديريني
  en: Abd al-Aziz al-Dirini
born: 612
died: 694
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - عبد العزيز بن أحمد بن سعيد
ids:
  openiti: 0697Dirini
  viaf: "90041394"
  tdv: dirini
sources:
  - work: kahhala
    at: 5/241
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: hadiyya
    at: 1/580
    for:
      - name
      - born
      - school
    says:
      died: 697
  - work: tdv
    at: dirini
    for:
      - died
review:
  status: model-labelled
