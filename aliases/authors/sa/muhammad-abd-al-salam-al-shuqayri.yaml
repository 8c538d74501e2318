id: muhammad-abd-al-salam-al-shuqayri
name:
  ar: محمد عبد السلام الشقيري
  en: Muhammad Abd al-Salam al-Shuqayri
died: after 1352
prominence: 1
regions:
  - egypt
aliases:
  nisba:
    - الشقيري
    - الحوامدي
ids:
  shamela: 1757
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
