id: nasir-al-din-al-samarqandi
name:
  ar: ناصر الدين السمرقندي
  en: Nasir al-Din al-Samarqandi
  translit: Nāṣir al-Dīn al-Samarqandī
died: 556
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن يوسف بن محمد
  kunya:
    - أبو القاسم
  nisba:
    - الحسيني
ids:
  tdv: semerkandi-muhammed-b-yusuf
sources:
  - work: kahhala
    at: 8/126
    for:
      - name
    says:
      died: alive in 549
  - work: kahhala
    at: 12/137
    for:
      - name
      - died
  - work: hadiyya
    at: 2/94
    for:
      - name
      - died
  - work: tdv
    at: semerkandi-muhammed-b-yusuf
    for:
      - name
      - died
  - work: fihrist
    at: person_72556892
    for:
      - name
review:
  status: model-labelled
