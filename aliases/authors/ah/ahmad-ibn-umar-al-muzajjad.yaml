id: ahmad-ibn-umar-al-muzajjad
name:
  ar: أحمد بن عمر المزجد
  en: Ahmad ibn Umar al-Muzajjad
  translit: Aḥmad ibn ʻUmar al-Muzajjad
born: 847
died: 930
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  known-as:
    - المزجد
  full:
    - أحمد بن عمر بن محمد
  laqab:
    - صفي الدين
  nisba:
    - المذحجي
    - الزبيدي
sources:
  - work: kahhala
    at: 2/34
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/140
    for:
      - name
      - born
      - died
review:
  status: model-labelled
