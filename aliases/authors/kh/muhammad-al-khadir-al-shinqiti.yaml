id: muhammad-al-khadir-al-shinqiti
name:
  ar: محمد الخضر الشنقيطي
  en: Muhammad al-Khadir al-Shinqiti
died: 1354
prominence: 1
school: maliki
aliases:
  nisba:
    - الجكني
ids:
  shamela: 2670
sources:
  - work: kahhala
    at: 9/280
    for:
      - name
    says:
      died: 1353
  - work: shamela
    for:
      - died
review:
  status: model-labelled
