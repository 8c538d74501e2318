id: nasir-al-din-al-tablawi
name:
  ar: ناصر الدين الطبلاوي
  en: Nasir al-Din al-Tablawi
  translit: Nāṣir al-Dīn al-Ṭablāwī
died: 966
prominence: 2
school: shafii
fields:
  - jurist
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن سالم بن علي
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 10/17
    for:
      - name
      - died
  - work: hadiyya
    at: 2/247
    for:
      - name
      - died
  - work: fihrist
    at: person_45415394
    for:
      - name
review:
  status: model-labelled
