id: ibn-ruzayq
name:
  ar: ابن رزيق
  en: Ibn Ruzayq
died: about 1291
prominence: 2
regions:
  - oman
aliases:
  full:
    - حميد بن محمد بن رزيق
review:
  status: model-labelled
