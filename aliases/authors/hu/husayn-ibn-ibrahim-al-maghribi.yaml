id: husayn-ibn-ibrahim-al-maghribi
name:
  ar: حسين بن إبراهيم المغربي
  en: Husayn ibn Ibrahim al-Maghribi
died: 1292
prominence: 1
school: maliki
aliases:
  nisba:
    - الأزهري
    - المكي
ids:
  shamela: 2386
  openiti: 1292IbnIbrahimMaghribi
sources:
  - work: zirikli
    at: الأزهري = حسين بن إبراهيم
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
