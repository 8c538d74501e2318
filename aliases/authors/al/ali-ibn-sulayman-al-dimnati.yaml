id: ali-ibn-sulayman-al-dimnati
name:
  ar: علي بن سليمان الدمنتي
  en: Ali ibn Sulayman al-Dimnati
  translit: ʻAlī ibn Sulaymān al-Dimnatī
died: 1306
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - morocco
aliases:
  full:
    - علي بن سليمان
  kunya:
    - أبو الحسن
  nisba:
    - البجمعوي
ids:
  tdv: dimnati
sources:
  - work: kahhala
    at: 7/103
    for:
      - name
      - died
  - work: hadiyya
    at: 1/776
    for:
      - name
  - work: tdv
    at: dimnati
    for:
      - name
      - died
review:
  status: model-labelled
