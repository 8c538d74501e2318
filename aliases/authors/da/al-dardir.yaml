id: al-dardir
name:
  ar: الدردير
  en: al-Dardir
  translit: al-Dardīr
born: 1127
died: 1201
prominence: 4
school: maliki
tradition: sunni
theology: ashari
fields:
  - jurist
  - sufi
regions:
  - egypt
teachers:
  - ali-al-adawi
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو البركات
  nisba:
    - الدردير
    - العدوي
    - الخلوتي
    - المالكي
ids:
  openiti: 1201AhmadDardirAbuBarakat
  viaf: "90076084"
  tdv: derdir
note: Maliki jurist of al-Azhar and Khalwati Sufi master.
sources:
  - work: kahhala
    at: 2/67
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/181
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: derdir
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
