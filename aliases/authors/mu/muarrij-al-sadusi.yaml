id: muarrij-al-sadusi
name:
  ar: مؤرج السدوسي
  en: Mu'arrij al-Sadusi
died: 195
prominence: 2
aliases:
  full:
    - مؤرج بن عمرو بن الحارث
  kunya:
    - أبو فيد
  nisba:
    - السدوسي
ids:
  shamela: 464
  openiti: 0195MuarrijSadusi
  tdv: muerric-es-sedusi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
