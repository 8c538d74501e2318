id: muhammad-al-tafilati
name:
  ar: محمد التافلاتي
  en: Muhammad al-Tafilati
  translit: Muḥammad al-Tāfilātī
died: 1191
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - محمد بن محمد بن الطيب
  nisba:
    - المغربي
sources:
  - work: kahhala
    at: 9/37
    for:
      - name
      - died
  - work: kahhala
    at: 11/227
    for:
      - name
      - died
  - work: hadiyya
    at: 2/341
    for:
      - name
    says:
      died: 1190
  - work: fihrist
    at: person_918145857093022922113
    for:
      - name
review:
  status: model-labelled
