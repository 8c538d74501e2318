id: al-mutaman-ibn-al-assal
name:
  ar: المؤتمن ابن العسال
  en: al-Mu'taman Ibn al-Assal
died: 7th century
prominence: 2
tradition: christian
regions:
  - egypt
aliases:
  kunya:
    - أبو إسحاق
ids:
  viaf: "79216520"
review:
  status: model-labelled
