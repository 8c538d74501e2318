id: al-hasan-ibn-hamza-al-marashi
name:
  ar: الحسن بن حمزة المرعشي
  en: al-Hasan ibn Hamza al-Mar'ashi
  translit: al-Ḥasan ibn Ḥamzah al-Marʻashī
died: 358
prominence: 1
tradition: twelver
fields:
  - jurist
aliases:
  full:
    - الحسن بن حمزة بن علي
  kunya:
    - أبو محمد
  nisba:
    - العلوي
    - الطبري
sources:
  - work: kahhala
    at: 3/221
    for:
      - name
      - died
  - work: hadiyya
    at: 1/271
    for:
      - name
      - died
review:
  status: model-labelled
