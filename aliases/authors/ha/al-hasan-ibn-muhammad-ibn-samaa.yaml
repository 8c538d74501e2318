id: al-hasan-ibn-muhammad-ibn-samaa
name:
  ar: الحسن بن محمد بن سماعة
  en: al-Hasan ibn Muhammad ibn Sama'a
  translit: al-Ḥasan ibn Muḥammad ibn Samāʻah
died: 263
prominence: 1
fields:
  - jurist
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن سماعة
  full:
    - الحسن بن محمد بن سماعة
  kunya:
    - أبو محمد
  nisba:
    - الكندي
    - الكوفي
sources:
  - work: kahhala
    at: 3/282
    for:
      - name
      - died
  - work: hadiyya
    at: 1/267
    for:
      - name
      - died
review:
  status: model-labelled
