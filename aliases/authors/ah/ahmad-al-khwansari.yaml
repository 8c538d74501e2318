id: ahmad-al-khwansari
name:
  ar: أحمد الخوانساري
  en: Ahmad al-Khwansari
died: 1405
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
review:
  status: model-labelled
