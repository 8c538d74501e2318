id: al-shihab-al-hijazi
name:
  ar: الشهاب الحجازي
  en: al-Shihab al-Hijazi
died: 875
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن علي
  laqab:
    - شهاب الدين
  nisba:
    - الأنصاري
    - الخزرجي
ids:
  shamela: 1232
  openiti: 0875IbnMuhammadShihabDinHijazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
