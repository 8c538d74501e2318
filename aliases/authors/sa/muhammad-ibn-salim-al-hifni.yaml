id: muhammad-ibn-salim-al-hifni
name:
  ar: محمد بن سالم الحفني
  en: Muhammad ibn Salim al-Hifni
  translit: Muḥammad ibn Sālim al-Ḥifnī
born: 1101
died: 1181
prominence: 2
school: shafii
fields:
  - sufi
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن سالم بن أحمد
  kunya:
    - أبو المكارم
  laqab:
    - نجم الدين
  nisba:
    - الخلوتي
ids:
  tdv: hifni
sources:
  - work: kahhala
    at: 9/265
    for:
      - name
      - died
  - work: kahhala
    at: 10/15
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/337
    for:
      - name
      - born
      - died
  - work: tdv
    at: hifni
    for:
      - name
      - born
      - died
review:
  status: model-labelled
