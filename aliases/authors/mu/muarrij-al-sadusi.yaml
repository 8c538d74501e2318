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
  - work: kahhala
    at: 13/33
    for:
      - name
      - died
  - work: hadiyya
    at: 2/426
    for:
      - name
      - died
  - work: tdv
    at: muerric-es-sedusi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
