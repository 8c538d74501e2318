id: rukn-al-din-al-samarqandi
name:
  ar: ركن الدين السمرقندي
  en: Rukn al-Din al-Samarqandi
  translit: Rukn al-Dīn al-Samarqandī
died: 701
prominence: 2
school: hanafi
fields:
  - theologian
aliases:
  full:
    - عبيد الله بن محمد بن عبد العزيز
ids:
  tdv: semerkandi-ubeydullah-b-muhammed
sources:
  - work: kahhala
    at: 6/121
    for:
      - name
      - died
  - work: hadiyya
    at: 1/463
    for:
      - name
      - died
  - work: tdv
    at: semerkandi-ubeydullah-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
