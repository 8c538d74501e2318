id: shams-al-din-al-qabaqibi
name:
  ar: شمس الدين القباقبي
  en: Shams al-Din al-Qabaqibi
  translit: Shams al-Dīn al-Qabāqibī
died: 849
prominence: 2
school: shafii
fields:
  - reciter
regions:
  - palestine
aliases:
  known-as:
    - ابن القباقبي
  full:
    - محمد بن خليل بن أبي بكر
  kunya:
    - أبو عبد الله
  nisba:
    - الحلبي
ids:
  tdv: ibnul-kabakibi
sources:
  - work: kahhala
    at: 9/288
    for:
      - name
      - died
  - work: hadiyya
    at: 2/196
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kabakibi
    for:
      - name
      - died
review:
  status: model-labelled
