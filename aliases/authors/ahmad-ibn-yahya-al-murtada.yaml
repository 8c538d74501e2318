id: ahmad-ibn-yahya-al-murtada
name:
  ar: أحمد بن يحيى المرتضى
  en: Ahmad ibn Yahya al-Murtada
died: 840
prominence: 3
aliases:
  known-as:
    - ابن المرتضى
  full:
    - أحمد بن يحيى بن المرتضى
  laqab:
    - المهدي لدين الله
  nisba:
    - الحسني
    - اليماني
    - الزيدي
review:
  status: model-labelled
