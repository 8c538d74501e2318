id: umar-ibn-abd-al-hayy-al-tarabulusi
name:
  ar: عمر بن عبد الحي الطرابلسي
  en: Umar ibn Abd al-Hayy al-Tarabulusi
died: 1147
prominence: 1
school: hanafi
aliases:
  full:
    - عمر بن عبد الحي
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 7/288
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/798
    for:
      - name
      - died
      - school
review:
  status: model-labelled
