id: mahmud-fahmi-hijazi
name:
  ar: محمود فهمي حجازي
  en: Mahmud Fahmi Hijazi
died: 1441
prominence: 2
regions:
  - egypt
ids:
  shamela: 1572
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
