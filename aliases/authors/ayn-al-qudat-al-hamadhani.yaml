id: ayn-al-qudat-al-hamadhani
name:
  ar: عين القضاة الهمذاني
  en: Ayn al-Qudat al-Hamadhani
died: 525
prominence: 3
aliases:
  known-as:
    - عين القضاة
  kunya:
    - أبو المعالي
  nisba:
    - الهمذاني
    - الميانجي
review:
  status: model-labelled
