id: al-shihab-al-hijazi
name:
  ar: الشهاب الحجازي
  en: al-Shihab al-Hijazi
born: 790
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
  - work: kahhala
    at: 2/129
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/133
    for:
      - died
  - work: zirikli
    at: الشهاب الحجازي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
