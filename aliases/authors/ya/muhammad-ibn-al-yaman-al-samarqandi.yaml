id: muhammad-ibn-al-yaman-al-samarqandi
name:
  ar: محمد بن اليمان السمرقندي
  en: Muhammad ibn al-Yaman al-Samarqandi
  translit: Muḥammad ibn al-Yamān al-Samarqandī
died: 268
prominence: 2
school: hanafi
fields:
  - jurist
  - theologian
regions:
  - central-asia
aliases:
  full:
    - محمد بن اليمان
  kunya:
    - أبو بكر
ids:
  tdv: semerkandi-muhammed-b-yeman
sources:
  - work: kahhala
    at: 12/120
    for:
      - name
      - died
  - work: hadiyya
    at: 2/17
    for:
      - name
      - died
  - work: tdv
    at: semerkandi-muhammed-b-yeman
    for:
      - name
      - died
review:
  status: model-labelled
