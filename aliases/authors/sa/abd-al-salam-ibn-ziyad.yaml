id: abd-al-salam-ibn-ziyad
name:
  ar: عبد السلام ابن زياد
  en: Abd al-Salam Ibn Ziyad
died: after 975
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد السلام بن عبد الرحمن بن عبد الكريم بن زياد
  kunya:
    - أبو نصر
  laqab:
    - عز الدين
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 5/225
    for:
      - name
      - school
  - work: hadiyya
    at: 1/571
    for:
      - name
    says:
      died: 975
review:
  status: model-labelled
