id: al-qasim-al-raqqam
name:
  ar: القاسم الرقام
  en: al-Qasim al-Raqqam
died: 705
prominence: 1
fields:
  - sufi
regions:
  - ifriqiya
aliases:
  full:
    - القاسم بن سعد بن محمد بن عبد الرحمن
  nisba:
    - العذري
    - السبتي
    - التونسي
sources:
  - work: kahhala
    at: 8/100
    for:
      - name
      - died
  - work: hadiyya
    at: 1/830
    for:
      - name
      - died
review:
  status: model-labelled
