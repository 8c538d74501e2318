id: ibn-al-abbas-al-tilimsani
name:
  ar: ابن العباس التلمساني
  en: Ibn al-Abbas al-Tilimsani
  translit: Ibn al-ʻAbbās al-Tilimsānī
died: 871
prominence: 1
school: maliki
fields:
  - jurist
  - grammarian
regions:
  - maghrib
aliases:
  full:
    - محمد بن العباس
  kunya:
    - أبو عبد الله
  nisba:
    - العبادي
sources:
  - work: kahhala
    at: 10/121
    for:
      - name
      - died
  - work: hadiyya
    at: 2/205
    for:
      - name
      - died
review:
  status: model-labelled
