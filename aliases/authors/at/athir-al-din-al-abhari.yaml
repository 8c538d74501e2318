id: athir-al-din-al-abhari
name:
  ar: أثير الدين الأبهري
  en: Athir al-Din al-Abhari
  translit: Athīr al-Dīn al-Abharī
died: about 663
prominence: 3
fields:
  - philosopher
  - logician
regions:
  - jazira
  - iran
aliases:
  known-as:
    - الأبهري
  full:
    - المفضل بن عمر
  laqab:
    - أثير الدين
  nisba:
    - الأبهري
ids:
  viaf: "51545226"
  tdv: ebheri-esiruddin
note: Logician and philosopher, not the Maliki jurist Abu Bakr al-Abhari.
sources:
  - work: kahhala
    at: 12/315
    for:
      - name
    says:
      died: 663
  - work: hadiyya
    at: 2/469
    for:
      - name
    says:
      died: 663
  - work: tdv
    at: ebheri-esiruddin
    for:
      - name
review:
  status: model-labelled
