id: ibrahim-al-laqqani
name:
  ar: إبراهيم اللقاني
  en: Ibrahim al-Laqqani
  translit: Ibrāhīm al-Laqqānī
died: 1041
prominence: 3
school: maliki
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
