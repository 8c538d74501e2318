id: ibn-daniyal
name:
  ar: ابن دانيال
  en: Ibn Daniyal
died: 710 or 711
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد بن دانيال
  nisba:
    - الموصلي
ids:
  tdv: ibn-danyal
review:
  status: model-labelled
