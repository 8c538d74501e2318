id: mustafa-ibn-qasim-al-tarabulusi
name:
  ar: مصطفى بن قاسم الطرابلسي
  en: Mustafa ibn Qasim al-Tarabulusi
died: 1213
prominence: 1
regions:
  - maghrib
aliases:
  full:
    - مصطفى بن قاسم
  nisba:
    - المصري
    - الطرابلسي
sources:
  - work: kahhala
    at: 12/269
    for:
      - name
      - died
  - work: hadiyya
    at: 2/454
    for:
      - name
      - died
review:
  status: model-labelled
