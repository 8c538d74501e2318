id: abd-al-aziz-al-dirini
name:
  ar: عبد العزيز الديريني
  en: Abd al-Aziz al-Dirini
died: 694
prominence: 2
school: shafii
regions:
  - egypt
ids:
  openiti: 0697Dirini
  viaf: "90041394"
  tdv: dirini
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
