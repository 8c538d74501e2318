id: ahmad-ibn-yaqub-al-wallali
name:
  ar: أحمد بن يعقوب الولالي
  en: Ahmad ibn Ya'qub al-Wallali
  translit: Aḥmad ibn Yaʻqūb al-Wallālī
died: 1128
prominence: 2
school: maliki
fields:
  - logician
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد بن يعقوب
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 13/370
    for:
      - name
  - work: hadiyya
    at: 1/170
    for:
      - name
      - died
review:
  status: model-labelled
