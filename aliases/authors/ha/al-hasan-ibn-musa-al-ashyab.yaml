id: al-hasan-ibn-musa-al-ashyab
name:
  ar: الحسن بن موسى الأشيب
  en: al-Hasan ibn Musa al-Ashyab
died: 209
prominence: 1
aliases:
  full:
    - الحسن بن موسى
  kunya:
    - أبو علي
  laqab:
    - الأشيب
  nisba:
    - البغدادي
ids:
  shamela: 369
  openiti: 0209AbuCaliAshyabBaghdadi
sources:
  - work: taqrib
    at: "1288"
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
