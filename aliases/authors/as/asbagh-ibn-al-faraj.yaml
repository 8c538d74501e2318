id: asbagh-ibn-al-faraj
name:
  ar: أصبغ بن الفرج
  en: Asbagh ibn al-Faraj
  translit: Aṣbagh ibn al-Faraj
died: 225
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أصبغ بن الفرج بن سعيد
  kunya:
    - أبو عبد الله
  nisba:
    - المصري
ids:
  tdv: asbag-b-ferec
sources:
  - work: kahhala
    at: 2/302
    for:
      - name
      - died
  - work: hadiyya
    at: 1/224
    for:
      - name
      - died
  - work: tdv
    at: asbag-b-ferec
    for:
      - name
      - died
review:
  status: model-labelled
