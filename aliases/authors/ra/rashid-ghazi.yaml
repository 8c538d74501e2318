id: rashid-ghazi
name:
  ar: رشيد غازي
  en: Rashid Ghazi
  translit: Rashīd Ghāzī
died: 1325
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - رشيد غازي بن أحمد بن سليمان
  nisba:
    - الصيرفي
    - الدمشقي
sources:
  - work: kahhala
    at: 4/160
    for:
      - name
      - died
  - work: hadiyya
    at: 1/368
    for:
      - name
review:
  status: model-labelled
