id: muhammad-ibn-abd-al-hayy-al-dawudi
name:
  ar: محمد بن عبد الحي الداوودي
  en: Muhammad ibn Abd al-Hayy al-Dawudi
died: 1168
prominence: 1
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الحي بن رجب
  nisba:
    - الداوودي
sources:
  - work: kahhala
    at: 10/131
    for:
      - name
      - died
review:
  status: model-labelled
