id: al-husayn-ibn-al-hasan-al-marwazi
name:
  ar: الحسين بن الحسن المروزي
  en: al-Husayn ibn al-Hasan al-Marwazi
died: 246
prominence: 1
aliases:
  known-as:
    - الحسين بن حرب
  full:
    - الحسين بن الحسن بن حرب
  kunya:
    - أبو عبد الله
  nisba:
    - السلمي
    - المروزي
ids:
  shamela: 291
  openiti: 0246HusaynMarwazi
sources:
  - work: hadiyya
    at: 1/304
    for:
      - name
      - died
  - work: taqrib
    at: "1315"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
