id: al-shaykh-sidiya-al-abyayri
name:
  ar: الشيخ سيديا الأبييري
  en: al-Shaykh Sidiya al-Abyayri
  translit: al-Shaykh Sīdiyā al-Abyayrī
born: 1190
died: 1284
prominence: 2
school: maliki
fields:
  - jurist
  - sufi
regions:
  - west-africa
aliases:
  full:
    - سيديا بن المختار بن الهيبة
ids:
  tdv: ebyeyri
sources:
  - work: tdv
    at: ebyeyri
    for:
      - name
      - born
      - died
review:
  status: model-labelled
