id: abd-al-ghani-ibn-yusuf-al-haytami
name:
  ar: عبد الغني بن يوسف الهيتمي
  en: Abd al-Ghani ibn Yusuf al-Haytami
born: 803
died: 886
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - عبد الغني بن يوسف بن أحمد بن مرتضى
  laqab:
    - زين الدين
  nisba:
    - الهيتمي
    - القاهري
sources:
  - work: kahhala
    at: 5/277
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/589
    for:
      - name
      - died
      - school
review:
  status: model-labelled
