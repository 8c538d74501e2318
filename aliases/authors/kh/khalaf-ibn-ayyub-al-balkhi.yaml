id: khalaf-ibn-ayyub-al-balkhi
name:
  ar: خلف بن أيوب البلخي
  en: Khalaf ibn Ayyub al-Balkhi
  translit: Khalaf ibn Ayyūb al-Balkhī
died: 3rd century
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - خلف بن أيوب
  kunya:
    - أبو سعيد
  nisba:
    - العامري
sources:
  - work: kahhala
    at: 4/104
    for:
      - name
    says:
      died: 220
  - work: hadiyya
    at: 1/348
    for:
      - name
    says:
      died: 220
review:
  status: model-labelled
