id: abd-al-rahman-ibn-dawud-al-misri
name:
  ar: عبد الرحمن بن داود المصري
  en: Abd al-Rahman ibn Dawud al-Misri
died: after 608
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن داود بن علي
  kunya:
    - أبو البركات
  laqab:
    - زكي الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/137
    for:
      - name
    says:
      died: alive in 608
  - work: hadiyya
    at: 1/523
    for:
      - name
    says:
      died: 608
review:
  status: model-labelled
