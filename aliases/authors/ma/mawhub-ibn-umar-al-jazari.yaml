id: mawhub-ibn-umar-al-jazari
name:
  ar: موهوب بن عمر الجزري
  en: Mawhub ibn Umar al-Jazari
  translit: Mawhūb ibn ʻUmar al-Jazarī
died: 7th century
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - موهوب بن عمر بن موهوب
  laqab:
    - صدر الدين
sources:
  - work: kahhala
    at: 13/54
    for:
      - name
    says:
      died: 675
  - work: hadiyya
    at: 2/483
    for:
      - name
    says:
      died: 675
review:
  status: model-labelled
