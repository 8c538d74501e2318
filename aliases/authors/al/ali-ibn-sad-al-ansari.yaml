id: ali-ibn-sad-al-ansari
name:
  ar: علي بن سعد الأنصاري
  en: Ali ibn Sa'd al-Ansari
died: after 766
prominence: 1
fields:
  - alchemist
aliases:
  full:
    - علي بن سعد
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 7/98
    for:
      - name
    says:
      died: alive in 766
  - work: hadiyya
    at: 1/724
    for:
      - name
      - died
review:
  status: model-labelled
