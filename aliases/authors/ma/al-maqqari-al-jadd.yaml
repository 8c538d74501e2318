id: al-maqqari-al-jadd
name:
  ar: المقري الجد
  en: al-Maqqari al-Jadd
  translit: al-Maqqarī al-Jadd
died: 759 or 758
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  known-as:
    - أبو عبد الله المقري
  full:
    - محمد بن محمد بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - القرشي
    - التلمساني
ids:
  tdv: makkari-muhammed-b-muhammed
sources:
  - work: kahhala
    at: 8/240
    for:
      - name
    says:
      died: 759
  - work: kahhala
    at: 11/181
    for:
      - name
    says:
      died: 759
  - work: hadiyya
    at: 2/160
    for:
      - name
    says:
      died: 758
  - work: tdv
    at: makkari-muhammed-b-muhammed
    for:
      - name
    says:
      died: 759
review:
  status: model-labelled
