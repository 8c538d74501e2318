id: mahmud-khattab-al-subki
name:
  ar: محمود خطاب السبكي
  en: Mahmud Khattab al-Subki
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
