id: hafsa-al-rakuniyya
name:
  ar: حفصة الركونية
  en: Hafsa al-Rakuniyya
died: 586
prominence: 2
regions:
  - andalus
aliases:
  known-as:
    - حفصة بنت الحاج
ids:
  tdv: hafsa-er-rekuniyye
sources:
  - work: tdv
    at: hafsa-er-rekuniyye
    for:
      - name
      - died
review:
  status: model-labelled
