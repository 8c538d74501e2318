id: isa-al-suktani
name:
  ar: عيسى السكتاني
  en: Isa al-Suktani
  translit: ʻĪsá al-Suktānī
died: 1062
prominence: 2
school: maliki
fields:
  - jurist
  - theologian
regions:
  - morocco
aliases:
  full:
    - عيسى بن عبد الرحمن
  kunya:
    - أبو مهدي
  nisba:
    - المراكشي
sources:
  - work: kahhala
    at: 8/26
    for:
      - name
      - died
  - work: hadiyya
    at: 1/811
    for:
      - name
      - died
review:
  status: model-labelled
