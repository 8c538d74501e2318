id: abu-al-abbas-al-ahwal
name:
  ar: أبو العباس الأحول
  en: Abu al-Abbas al-Ahwal
  translit: Abū al-ʻAbbās al-Aḥwal
died: 3rd century
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسن بن دينار
sources:
  - work: kahhala
    at: 9/191
    for:
      - name
    says:
      died: alive in 259
  - work: hadiyya
    at: 2/16
    for:
      - name
    says:
      died: 259
review:
  status: model-labelled
