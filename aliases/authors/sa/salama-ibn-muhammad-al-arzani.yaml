id: salama-ibn-muhammad-al-arzani
name:
  ar: سلامة بن محمد الأرزني
  en: Salama ibn Muhammad al-Arzani
died: 339
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - سلامة بن محمد بن إسماعيل
  kunya:
    - أبو الحسن
  nisba:
    - الأرزني
    - القمي
sources:
  - work: kahhala
    at: 4/237
    for:
      - name
      - died
  - work: hadiyya
    at: 1/394
    for:
      - name
      - died
review:
  status: model-labelled
