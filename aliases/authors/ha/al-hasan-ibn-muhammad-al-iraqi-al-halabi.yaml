id: al-hasan-ibn-muhammad-al-iraqi-al-halabi
name:
  ar: الحسن بن محمد العراقي الحلبي
  en: al-Hasan ibn Muhammad al-Iraqi al-Halabi
died: 803
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - الحسن بن محمد بن علي
  laqab:
    - عز الدين
  nisba:
    - العراقي
    - الحلبي
sources:
  - work: kahhala
    at: 3/287
    for:
      - name
      - died
  - work: hadiyya
    at: 1/287
    for:
      - name
      - died
review:
  status: model-labelled
