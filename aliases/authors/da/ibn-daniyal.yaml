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
sources:
  - work: kahhala
    at: 9/295
    for:
      - name
    says:
      died: 710
  - work: hadiyya
    at: 2/141
    for:
      - name
    says:
      died: 708
  - work: tdv
    at: ibn-danyal
    for:
      - name
    says:
      died: 711
review:
  status: model-labelled
