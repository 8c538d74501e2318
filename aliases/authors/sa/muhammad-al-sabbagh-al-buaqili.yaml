id: muhammad-al-sabbagh-al-buaqili
name:
  ar: محمد الصباغ البوعقيلي
  en: Muhammad al-Sabbagh al-Bu'aqili
born: 990
died: 1076
prominence: 1
fields:
  - mathematician
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد
sources:
  - work: kahhala
    at: 8/270
    for:
      - name
      - born
      - died
review:
  status: model-labelled
