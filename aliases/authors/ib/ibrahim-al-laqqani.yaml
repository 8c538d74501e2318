id: ibrahim-al-laqqani
name:
  ar: إبراهيم اللقاني
  en: Ibrahim al-Laqqani
  translit: Ibrāhīm al-Laqqānī
died: 1041
prominence: 3
school: maliki
tradition: sunni
theology: ashari
fields:
  - theologian
regions:
  - egypt
aliases:
  known-as:
    - اللقاني
  full:
    - إبراهيم بن إبراهيم بن حسن
  kunya:
    - أبو الأمداد
  laqab:
    - برهان الدين
  nisba:
    - اللقاني
    - المصري
    - المالكي
ids:
  shamela: 2531
  openiti: 1041BurhanDinMaliki
  viaf: "305969651"
  tdv: lekani-ibrahim-b-ibrahim
sources:
  - work: kahhala
    at: 1/2
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/30
    for:
      - name
      - died
      - school
  - work: tdv
    at: lekani-ibrahim-b-ibrahim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
