id: mahmud-al-saran
name:
  ar: محمود السعران
  en: Mahmud al-Sa'ran
died: 14th century
prominence: 2
regions:
  - egypt
ids:
  shamela: 2013
review:
  status: model-labelled
