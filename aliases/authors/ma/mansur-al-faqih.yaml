id: mansur-al-faqih
name:
  ar: منصور الفقيه
  en: Mansur al-Faqih
died: 306
prominence: 2
school: shafii
fields:
  - jurist
  - poet
regions:
  - egypt
aliases:
  full:
    - منصور بن إسماعيل بن عمر
  kunya:
    - أبو الحسن
  nisba:
    - التميمي
    - المصري
sources:
  - work: kahhala
    at: 13/10
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/473
    for:
      - name
      - died
      - school
review:
  status: model-labelled
