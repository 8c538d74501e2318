id: musa-ibn-dawud-al-dabbi
name:
  ar: موسى بن داود الضبي
  en: Musa ibn Dawud al-Dabbi
died: 217
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - موسى بن داود
  kunya:
    - أبو عبد الله
  nisba:
    - الضبي
    - الكوفي
sources:
  - work: kahhala
    at: 13/38
    for:
      - name
      - died
  - work: hadiyya
    at: 2/477
    for:
      - name
      - died
review:
  status: model-labelled
