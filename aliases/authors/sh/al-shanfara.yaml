id: al-shanfara
name:
  ar: الشنفرى
  en: al-Shanfara
  translit: al-Shanfará
died: about 70 BH
prominence: 3
regions:
  - arabia
aliases:
  nisba:
    - الأزدي
note: The sources disagree on his given name.
review:
  status: model-labelled
