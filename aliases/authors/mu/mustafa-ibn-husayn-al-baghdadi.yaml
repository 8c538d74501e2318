id: mustafa-ibn-husayn-al-baghdadi
name:
  ar: مصطفى بن حسين البغدادي
  en: Mustafa ibn Husayn al-Baghdadi
died: 1364
prominence: 1
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - مصطفى بن حسين بن علي
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 12/247
    for:
      - name
      - died
review:
  status: model-labelled
