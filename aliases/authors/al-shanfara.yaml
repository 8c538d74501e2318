id: al-shanfara
name:
  ar: الشنفرى
  en: al-Shanfara
died: about 70 BH
prominence: 3
aliases:
  nisba:
    - الأزدي
note: The sources disagree on his given name.
review:
  status: model-labelled
