id: abd-al-rahim-shaykh-zadah
name:
  ar: عبد الرحيم شيخ زاده
  en: Abd al-Rahim Shaykh Zadah
  translit: ʻAbd al-Raḥīm Shaykh Zādah
died: 944
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد الرحيم بن علي بن المؤيد
  nisba:
    - الأماسي
ids:
  openiti: 0944CabdRahimShaykhZadah
sources:
  - work: kahhala
    at: 5/209
    for:
      - name
      - died
  - work: hadiyya
    at: 1/563
    for:
      - name
      - died
  - work: openiti
    at: 0944CabdRahimShaykhZadah
    for:
      - name
      - died
review:
  status: model-labelled
