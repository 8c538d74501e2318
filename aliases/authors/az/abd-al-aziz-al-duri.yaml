id: abd-al-aziz-al-duri
name:
  ar: عبد العزيز الدوري
  en: Abd al-Aziz al-Duri
died: 1431
prominence: 2
regions:
  - iraq
ids:
  tdv: duri-abdulaziz
sources:
  - work: tdv
    at: duri-abdulaziz
    for:
      - name
review:
  status: model-labelled
