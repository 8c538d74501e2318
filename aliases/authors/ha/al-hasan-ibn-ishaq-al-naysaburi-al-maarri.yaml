id: al-hasan-ibn-ishaq-al-naysaburi-al-maarri
name:
  ar: الحسن بن إسحاق النيسابوري المعري
  en: al-Hasan ibn Ishaq al-Naysaburi al-Ma'arri
  translit: al-Ḥasan ibn Isḥāq al-Naysābūrī al-Maʻarrī
died: 4th century
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - الحسن بن إسحاق
  kunya:
    - أبو سعيد
sources:
  - work: kahhala
    at: 3/205
    for:
      - name
    says:
      died: 348
  - work: hadiyya
    at: 1/269
    for:
      - name
    says:
      died: 348
review:
  status: model-labelled
