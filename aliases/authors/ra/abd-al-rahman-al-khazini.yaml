id: abd-al-rahman-al-khazini
name:
  ar: عبد الرحمن الخازني
  en: Abd al-Rahman al-Khazini
died: after 525
prominence: 2
regions:
  - khurasan
review:
  status: model-labelled
