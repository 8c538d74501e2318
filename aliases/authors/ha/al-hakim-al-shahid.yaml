id: al-hakim-al-shahid
name:
  ar: الحاكم الشهيد
  en: al-Hakim al-Shahid
died: 334
prominence: 2
school: hanafi
aliases:
  full:
    - محمد بن محمد بن أحمد
  kunya:
    - أبو الفضل
  nisba:
    - المروزي
    - البلخي
    - الحنفي
ids:
  tdv: hakim-es-sehid
sources:
  - work: kahhala
    at: 11/185
    says:
      died: 344
  - work: hadiyya
    at: 2/37
    for:
      - name
      - died
  - work: tdv
    at: hakim-es-sehid
    for:
      - name
      - died
review:
  status: model-labelled
