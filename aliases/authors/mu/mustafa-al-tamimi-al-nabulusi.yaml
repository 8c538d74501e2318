id: mustafa-al-tamimi-al-nabulusi
name:
  ar: مصطفى التميمي النابلسي
  en: Mustafa al-Tamimi al-Nabulusi
  translit: Muṣṭafá al-Tamīmī al-Nābulusī
born: 1111
died: 1183
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - مصطفى بن عبد الفتاح
sources:
  - work: kahhala
    at: 12/260
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/451
    for:
      - name
      - born
      - died
review:
  status: model-labelled
