id: asim-ibn-ayyub-al-batalyawsi
name:
  ar: عاصم بن أيوب البطليوسي
  en: Asim ibn Ayyub al-Batalyawsi
died: 494
prominence: 2
fields:
  - grammarian
  - philologist
regions:
  - andalus
aliases:
  full:
    - عاصم بن أيوب
  kunya:
    - أبو بكر
  nisba:
    - البطليوسي
sources:
  - work: kahhala
    at: 5/51
    for:
      - name
      - died
  - work: hadiyya
    at: 1/435
    for:
      - name
      - died
review:
  status: model-labelled
