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
fields:
  - philosopher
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
ids:
  tdv: mutahhari-murtaza
sources:
  - work: takmila
    at: "581"
    for:
      - name
    says:
      died: 1400
  - work: tdv
    at: mutahhari-murtaza
    for:
      - name
review:
  status: model-labelled
