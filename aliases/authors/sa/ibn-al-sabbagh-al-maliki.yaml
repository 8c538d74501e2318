id: ibn-al-sabbagh-al-maliki
name:
  ar: ابن الصباغ المالكي
  en: Ibn al-Sabbagh al-Maliki
  translit: Ibn al-Ṣabbāgh al-Mālikī
died: 855
prominence: 2
school: maliki
regions:
  - hijaz
aliases:
  known-as:
    - ابن الصباغ
  full:
    - علي بن محمد بن أحمد
  laqab:
    - نور الدين
  nisba:
    - المكي
ids:
  openiti: 0855IbnSabbaghMakki
sources:
  - work: kahhala
    at: 7/178
    for:
      - name
      - died
  - work: hadiyya
    at: 1/732
    for:
      - name
      - died
  - work: fihrist
    at: person_22006530
    for:
      - name
  - work: openiti
    at: 0855IbnSabbaghMakki
    for:
      - name
      - died
review:
  status: model-labelled
