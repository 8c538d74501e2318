id: kamal-al-din-ibn-abi-sharif
name:
  ar: كمال الدين ابن أبي شريف
  en: Kamal al-Din Ibn Abi Sharif
  translit: Kamāl al-Dīn Ibn Abī Sharīf
born: 822
died: 906
prominence: 2
school: shafii
fields:
  - jurist
  - theologian
regions:
  - palestine
aliases:
  known-as:
    - ابن أبي شريف
  full:
    - محمد بن محمد بن أبي بكر
  kunya:
    - أبو المعالي
  nisba:
    - المري
    - المقدسي
ids:
  tdv: ibn-ebu-serif-kemaleddin
sources:
  - work: kahhala
    at: 11/200
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/222
    for:
      - name
      - born
    says:
      died: 905
  - work: tdv
    at: ibn-ebu-serif-kemaleddin
    for:
      - name
      - died
  - work: fihrist
    at: person_19543056
    for:
      - name
review:
  status: model-labelled
