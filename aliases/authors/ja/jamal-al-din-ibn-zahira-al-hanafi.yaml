id: jamal-al-din-ibn-zahira-al-hanafi
name:
  ar: جمال الدين ابن ظهيرة الحنفي
  en: Jamal al-Din Ibn Zahira al-Hanafi
died: 986
prominence: 2
school: hanafi
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - محمد بن محمد بن أبي بكر بن علي بن ظهيرة
  laqab:
    - جمال الدين
  nisba:
    - المكي
    - المخزومي
sources:
  - work: kahhala
    at: 11/200
    for:
      - name
      - died
      - school
review:
  status: model-labelled
