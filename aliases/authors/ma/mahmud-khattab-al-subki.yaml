id: mahmud-khattab-al-subki
name:
  ar: محمود خطاب السبكي
  en: Mahmud Khattab al-Subki
born: 1274
died: 1352
prominence: 2
aliases:
  full:
    - محمود بن محمد بن أحمد بن خطاب
  nisba:
    - السبكي
ids:
  shamela: 2863
sources:
  - work: kahhala
    at: 12/193
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
