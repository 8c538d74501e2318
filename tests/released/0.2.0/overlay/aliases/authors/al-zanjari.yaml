id: al-zanjari
name:
  ar: الزنجاري
  en: al-Zanjari
died: 512
prominence: 1
review:
  status: model-labelled
