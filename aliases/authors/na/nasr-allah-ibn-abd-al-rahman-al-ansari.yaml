id: nasr-allah-ibn-abd-al-rahman-al-ansari
name:
  ar: نصر الله بن عبد الرحمن الأنصاري
  en: Nasr Allah ibn Abd al-Rahman al-Ansari
  translit: Naṣr Allāh ibn ʻAbd al-Raḥmān al-Anṣārī
died: 633
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - نصر الله بن عبد الرحمن بن مكارم
  kunya:
    - أبو الفتح
sources:
  - work: kahhala
    at: 13/96
    for:
      - name
      - died
  - work: hadiyya
    at: 2/493
    for:
      - name
      - died
review:
  status: model-labelled
