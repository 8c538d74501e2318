id: mansur-ibn-talha-al-tahiri
name:
  ar: منصور بن طلحة الطاهري
  en: Mansur ibn Talha al-Tahiri
died: 3rd century
prominence: 1
fields:
  - philosopher
  - statesman
regions:
  - khurasan
aliases:
  full:
    - منصور بن طلحة بن طاهر بن الحسين
  nisba:
    - الطاهري
    - البغدادي
sources:
  - work: kahhala
    at: 13/15
    for:
      - name
    says:
      died: 250
  - work: hadiyya
    at: 2/472
    for:
      - name
    says:
      died: about 250
review:
  status: model-labelled
