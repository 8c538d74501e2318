id: muhammad-ibn-ahmad-ibn-abd-al-bari-al-ahdal
name:
  ar: محمد بن أحمد بن عبد الباري الأهدل
  en: Muhammad ibn Ahmad ibn Abd al-Bari al-Ahdal
  translit: Muḥammad ibn Aḥmad ibn ʻAbd al-Bārī al-Ahdal
born: 1241
died: 1298
prominence: 2
school: shafii
fields:
  - grammarian
  - jurist
regions:
  - yemen
aliases:
  nisba:
    - الحسيني
    - التهامي
sources:
  - work: kahhala
    at: 8/273
    for:
      - name
      - born
      - died
review:
  status: model-labelled
