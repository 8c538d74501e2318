id: abd-al-karim-ibn-tawus
name:
  ar: عبد الكريم ابن طاووس
  en: Abd al-Karim Ibn Tawus
  translit: ʻAbd al-Karīm Ibn Ṭāwūs
born: 648
died: 693
prominence: 2
tradition: twelver
fields:
  - jurist
  - genealogist
regions:
  - iraq
aliases:
  known-as:
    - ابن طاووس
  full:
    - عبد الكريم بن أحمد بن موسى
  laqab:
    - غياث الدين
  nisba:
    - الحلي
ids:
  openiti: 0693CabdKarimIbnTawus
sources:
  - work: kahhala
    at: 5/314
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/610
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0693CabdKarimIbnTawus
    for:
      - name
      - died
review:
  status: model-labelled
