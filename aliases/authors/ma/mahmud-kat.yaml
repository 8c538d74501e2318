id: mahmud-kat
name:
  ar: محمود كعت
  en: Mahmud Ka't
died: 1002
prominence: 2
regions:
  - west-africa
aliases:
  regional:
    - Mahmud Kati
review:
  status: model-labelled
