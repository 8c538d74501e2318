id: ali-ibn-abd-al-sadiq-al-ayyadi
name:
  ar: علي بن عبد الصادق العيادي
  en: Ali ibn Abd al-Sadiq al-Ayyadi
  translit: ʻAlī ibn ʻAbd al-Ṣādiq al-ʻAyyādī
died: 1138
prominence: 1
school: maliki
fields:
  - jurist
  - sufi
regions:
  - maghrib
aliases:
  full:
    - علي بن عبد الصادق بن أحمد
  kunya:
    - أبو الحسن
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 7/122
    for:
      - name
      - died
  - work: hadiyya
    at: 1/765
    for:
      - name
      - died
  - work: fihrist
    at: person_71337708
    for:
      - name
review:
  status: model-labelled
