id: abu-al-muzaffar-al-nabulusi
name:
  ar: أبو المظفر النابلسي
  en: Abu al-Muzaffar al-Nabulusi
died: 671
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - يوسف بن الحسن بن بدر بن الحسن بن مفرج
  kunya:
    - أبو المظفر
  laqab:
    - شرف الدين
  nisba:
    - النابلسي
    - الدمشقي
ids:
  shamela: 1211
  openiti: 0671AbuMuzaffarNabulusi
sources:
  - work: kahhala
    at: 13/290
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/555
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
