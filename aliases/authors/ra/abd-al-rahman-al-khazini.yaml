id: abd-al-rahman-al-khazini
name:
  ar: عبد الرحمن الخازني
  en: Abd al-Rahman al-Khazini
died: after 525
prominence: 2
regions:
  - khurasan
sources:
  - work: kahhala
    at: 5/196
    for:
      - name
    says:
      died: alive about 500
review:
  status: model-labelled
