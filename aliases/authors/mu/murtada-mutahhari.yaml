id: murtada-mutahhari
name:
  ar: مرتضى مطهري
  en: Murtada Mutahhari
  translit: Murtaḍá Muṭahharī
born: about 1338
died: 1399
prominence: 3
school: jafari
tradition: twelver
regions:
  - iran
teachers:
  - muhammad-husayn-al-tabatabai
  - al-khumayni
aliases:
  known-as:
    - المطهري
  full:
    - مرتضى بن محمد حسين
  nisba:
    - المطهري
review:
  status: model-labelled
