id: al-dasuqi
name:
  ar: محمد بن عرفة الدسوقي
  en: Muhammad ibn Arafa al-Dasuqi
  translit: Muḥammad ibn ʻArafah al-Dasūqī
died: 1230
prominence: 3
school: maliki
tradition: sunni
theology: ashari
fields:
  - jurist
regions:
  - egypt
teachers:
  - ali-al-adawi
  - al-dardir
aliases:
  known-as:
    - الدسوقي
  full:
    - محمد بن أحمد بن عرفة
  laqab:
    - شمس الدين
  nisba:
    - الدسوقي
    - المالكي
ids:
  shamela: 575
  openiti: 1230IbnAhmadDasuqi
  tdv: desuki-muhammed-b-ahmed
note: Maliki jurist of al-Azhar, not the Sufi Ibrahim al-Dasuqi.
sources:
  - work: kahhala
    at: 8/292
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/357
    for:
      - name
      - school
  - work: tdv
    at: desuki-muhammed-b-ahmed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
