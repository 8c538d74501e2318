id: rushayd-al-dahdah
name:
  ar: رشيد الدحداح
  en: Rushayd al-Dahdah
  translit: Rushayd al-Daḥdāḥ
born: 1228
died: 1306
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - رشيد بن غالب بن سلوم
  nisba:
    - اللبناني
sources:
  - work: kahhala
    at: 4/160
    for:
      - name
      - born
      - died
review:
  status: model-labelled
