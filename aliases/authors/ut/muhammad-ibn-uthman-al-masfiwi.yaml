id: muhammad-ibn-uthman-al-masfiwi
name:
  ar: محمد بن عثمان المسفيوي
  en: Muhammad ibn Uthman al-Masfiwi
  translit: Muḥammad ibn ʻUthmān al-Masfīwī
died: 1364
prominence: 1
fields:
  - historian
regions:
  - morocco
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - المراكشي
sources:
  - work: kahhala
    at: 10/287
    for:
      - name
      - died
review:
  status: model-labelled
