id: murtada-mutahhari
name:
  ar: مرتضى مطهري
  en: Murtada Mutahhari
died: 1399
prominence: 3
aliases:
  known-as:
    - المطهري
  full:
    - مرتضى بن محمد حسين
  nisba:
    - المطهري
review:
  status: model-labelled
