id: zakariyya-al-saji
name:
  ar: زكريا الساجي
  en: Zakariyya al-Saji
  translit: Zakarīyā al-Sājī
died: 307
prominence: 2
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  full:
    - زكريا بن يحيى بن عبد الرحمن
  kunya:
    - أبو يحيى
  nisba:
    - الضبي
    - البصري
ids:
  tdv: saci-zekeriyya-b-yahya
sources:
  - work: kahhala
    at: 4/184
    for:
      - name
      - died
  - work: hadiyya
    at: 1/373
    for:
      - name
      - died
  - work: tdv
    at: saci-zekeriyya-b-yahya
    for:
      - name
      - died
review:
  status: model-labelled
