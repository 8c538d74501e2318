id: ahmad-al-maghribi-al-rashidi
name:
  ar: أحمد المغربي الرشيدي
  en: Ahmad al-Maghribi al-Rashidi
  translit: Aḥmad al-Maghribī al-Rashīdī
died: 1096
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الرزاق بن محمد
sources:
  - work: kahhala
    at: 1/272
    for:
      - name
      - died
  - work: hadiyya
    at: 1/163
    for:
      - name
      - died
review:
  status: model-labelled
