id: ibn-baraka
name:
  ar: ابن بركة
  en: Ibn Baraka
died: 4th century
prominence: 2
aliases:
  full:
    - عبد الله بن محمد بن بركة
  kunya:
    - أبو محمد
  nisba:
    - البهلوي
    - السليمي
    - العماني
note: An Omani Ibadi jurist of the fourth century AH.
review:
  status: model-labelled
