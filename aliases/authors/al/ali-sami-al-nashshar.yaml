id: ali-sami-al-nashshar
name:
  ar: علي سامي النشار
  en: Ali Sami al-Nashshar
died: 1400
prominence: 2
regions:
  - egypt
review:
  status: model-labelled
