id: muhammad-mahmud-hijazi
name:
  ar: محمد محمود حجازي
  en: Muhammad Mahmud Hijazi
died: 1392
prominence: 1
regions:
  - egypt
ids:
  shamela: 1330
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
