id: abu-al-hasan-al-abiwardi
name:
  ar: أبو الحسن الأبيوردي
  en: Abu al-Hasan al-Abiwardi
died: 966
prominence: 1
tradition: twelver
fields:
  - philosopher
regions:
  - iran
aliases:
  nisba:
    - الأبيوردي
sources:
  - work: kahhala
    at: 7/10
    for:
      - name
      - died
  - work: hadiyya
    at: 1/746
    for:
      - name
      - died
review:
  status: model-labelled
