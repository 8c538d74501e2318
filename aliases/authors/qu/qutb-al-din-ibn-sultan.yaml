id: qutb-al-din-ibn-sultan
name:
  ar: قطب الدين ابن سلطان
  en: Qutb al-Din Ibn Sultan
  translit: Quṭb al-Dīn Ibn Sulṭān
born: 870
died: 950
prominence: 2
school: hanafi
fields:
  - jurist
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن سلطان
  full:
    - محمد بن محمد بن عمر
  kunya:
    - أبو عبد الله
  nisba:
    - الدمشقي
    - الصالحي
ids:
  tdv: ibn-sultan
sources:
  - work: kahhala
    at: 11/254
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/223
    for:
      - name
      - died
  - work: tdv
    at: ibn-sultan
    for:
      - name
      - died
review:
  status: model-labelled
