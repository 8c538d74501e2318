id: muhammad-al-rahuni
name:
  ar: محمد الرهوني
  en: Muhammad al-Rahuni
  translit: Muḥammad al-Rahūnī
born: 1159
died: 1230
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 9/20
    for:
      - name
      - died
  - work: kahhala
    at: 11/118
    for:
      - name
  - work: hadiyya
    at: 2/357
    for:
      - name
      - died
  - work: fihrist
    at: person_90080441
    for:
      - name
review:
  status: model-labelled
