id: khwaju-al-kirmani
name:
  ar: خواجو الكرماني
  en: Khwaju al-Kirmani
died: about 753
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمود بن علي
ids:
  viaf: "17089446"
  tdv: hacu-yi-kirmani
sources:
  - work: hadiyya
    at: 2/152
    for:
      - name
    says:
      died: 745
  - work: tdv
    at: hacu-yi-kirmani
    for:
      - name
review:
  status: model-labelled
