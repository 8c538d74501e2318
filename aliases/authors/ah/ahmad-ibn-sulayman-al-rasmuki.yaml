id: ahmad-ibn-sulayman-al-rasmuki
name:
  ar: أحمد بن سليمان الرسموكي
  en: Ahmad ibn Sulayman al-Rasmuki
  translit: Aḥmad ibn Sulaymān al-Rasmūkī
died: 1133
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - أحمد بن سليمان
  kunya:
    - أبو العباس
  nisba:
    - الجزولي
ids:
  tdv: resmuki
sources:
  - work: kahhala
    at: 1/237
    for:
      - name
      - died
  - work: tdv
    at: resmuki
    for:
      - name
      - died
review:
  status: model-labelled
