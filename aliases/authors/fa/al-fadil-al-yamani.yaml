id: al-fadil-al-yamani
name:
  ar: الفاضل اليمني
  en: al-Fadil al-Yamani
  translit: al-Fāḍil al-Yamanī
died: about 750
prominence: 2
fields:
  - exegete
aliases:
  full:
    - يحيى بن القاسم بن عمر
  laqab:
    - عماد الدين
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 13/219
    for:
      - name
    says:
      died: 750
  - work: hadiyya
    at: 2/527
    for:
      - name
    says:
      died: 750
review:
  status: model-labelled
