id: al-hattab
name:
  ar: الحطاب
  en: al-Hattab
  translit: al-Ḥaṭṭāb
born: 902
died: 954
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - hijaz
  - maghrib
aliases:
  full:
    - محمد بن محمد بن عبد الرحمن
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الحطاب
    - الرعيني
    - الطرابلسي
    - المغربي
    - المالكي
ids:
  shamela: 570
  openiti: 0954HattabRucayniMaghribi
  wikidata: Q16120965
  viaf: "66582641"
  tdv: hattab
sources:
  - work: kahhala
    at: 11/230
    for:
      - born
      - died
  - work: hadiyya
    at: 2/242
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الحطاب
    for:
      - name
      - born
      - died
  - work: tdv
    at: hattab
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
