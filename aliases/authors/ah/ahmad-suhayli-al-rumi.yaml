id: ahmad-suhayli-al-rumi
name:
  ar: أحمد سهيلي الرومي
  en: Ahmad Suhayli al-Rumi
  translit: Aḥmad Suhaylī al-Rūmī
died: after 1042
prominence: 1
fields:
  - historian
  - poet
aliases:
  regional:
    - Süheylî
ids:
  tdv: suheyli-ahmed
sources:
  - work: tdv
    at: suheyli-ahmed
    for:
      - name
review:
  status: model-labelled
