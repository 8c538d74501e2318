id: salim-ibn-shaykhan
name:
  ar: سالم ابن شيخان
  en: Salim Ibn Shaykhan
  translit: Sālim Ibn Shaykhān
born: 995
died: 1046
prominence: 1
fields:
  - sufi
regions:
  - hijaz
aliases:
  full:
    - سالم بن أحمد بن شيخان
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 4/202
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/381
    for:
      - name
      - born
review:
  status: model-labelled
