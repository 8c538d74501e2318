id: abd-allah-ibn-qadib-al-ban
name:
  ar: عبد الله ابن قضيب البان
  en: Abd Allah Ibn Qadib al-Ban
  translit: ʻAbd Allāh Ibn Qaḍīb al-Bān
died: 1096
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - عبد الله بن محمد حجازي بن عبد القادر
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 6/115
    for:
      - name
      - died
  - work: hadiyya
    at: 1/478
    for:
      - name
      - died
  - work: fihrist
    at: person_314817613
    for:
      - name
review:
  status: model-labelled
