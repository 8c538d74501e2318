id: abd-al-rahman-ibn-uthman-al-sadafi
name:
  ar: عبد الرحمن بن عثمان الصدفي
  en: Abd al-Rahman ibn Uthman al-Sadafi
  translit: ʻAbd al-Raḥmān ibn ʻUthmān al-Ṣadafī
died: 403
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن عثمان بن سعيد
  kunya:
    - أبو المطرف
  nisba:
    - الطليطلي
sources:
  - work: kahhala
    at: 5/153
    for:
      - name
      - died
  - work: hadiyya
    at: 1/515
    for:
      - name
review:
  status: model-labelled
