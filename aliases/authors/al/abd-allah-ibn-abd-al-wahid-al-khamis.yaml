id: abd-allah-ibn-abd-al-wahid-al-khamis
name:
  ar: عبد الله بن عبد الواحد الخميس
  en: Abd Allah ibn Abd al-Wahid al-Khamis
prominence: 1
ids:
  shamela: 1601
review:
  status: model-labelled
