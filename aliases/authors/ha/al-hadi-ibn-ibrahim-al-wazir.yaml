id: al-hadi-ibn-ibrahim-al-wazir
name:
  ar: الهادي بن إبراهيم الوزير
  en: al-Hadi ibn Ibrahim al-Wazir
  translit: al-Hādī ibn Ibrāhīm al-Wazīr
died: 822
prominence: 2
tradition: zaydi
fields:
  - theologian
regions:
  - yemen
aliases:
  full:
    - الهادي بن إبراهيم بن علي
  laqab:
    - جمال الدين
  nisba:
    - الحسني
ids:
  openiti: 0822HadiIbnWazir
sources:
  - work: kahhala
    at: 13/125
    for:
      - name
      - died
  - work: kahhala
    at: 6/202
    for:
      - name
      - died
  - work: hadiyya
    at: 1/643
    for:
      - name
      - died
  - work: openiti
    at: 0822HadiIbnWazir
    for:
      - name
      - died
review:
  status: model-labelled
