id: al-hasan-al-rassas
name:
  ar: الحسن الرصاص
  en: al-Hasan al-Rassas
  translit: al-Ḥasan al-Raṣṣāṣ
died: 584
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - theologian
regions:
  - yemen
aliases:
  full:
    - الحسن بن محمد بن الحسن
  kunya:
    - أبو محمد
  laqab:
    - حسام الدين
ids:
  openiti: 0584HasanRassas
  tdv: rassas
sources:
  - work: kahhala
    at: 3/196
    for:
      - name
      - died
  - work: openiti
    at: 0584HasanRassas
    for:
      - name
      - died
  - work: tdv
    at: rassas
    for:
      - name
      - died
review:
  status: model-labelled
