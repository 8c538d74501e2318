id: muhammad-ibn-al-hasan-al-daylami
name:
  ar: محمد بن الحسن الديلمي
  en: Muhammad ibn al-Hasan al-Daylami
died: 711
prominence: 1
tradition: zaydi
fields:
  - theologian
regions:
  - yemen
ids:
  tdv: deylemi-muhammed-b-hasan
sources:
  - work: tdv
    at: deylemi-muhammed-b-hasan
    for:
      - name
      - died
review:
  status: model-labelled
