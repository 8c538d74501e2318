id: al-hajj-al-dawudi-al-tilimsani
name:
  ar: الحاج الداوودي التلمساني
  en: al-Hajj al-Dawudi al-Tilimsani
died: 1271
prominence: 1
fields:
  - jurist
regions:
  - maghrib
  - morocco
aliases:
  kunya:
    - أبو محمد
  nisba:
    - الداوودي
    - التلمساني
sources:
  - work: kahhala
    at: 3/173
    for:
      - name
      - died
review:
  status: model-labelled
