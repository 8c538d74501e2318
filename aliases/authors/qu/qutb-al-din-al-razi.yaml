id: qutb-al-din-al-razi
name:
  ar: قطب الدين الرازي
  en: Qutb al-Din al-Razi
  translit: Quṭb al-Dīn al-Rāzī
born: about 692
died: 766
prominence: 3
fields:
  - logician
  - philosopher
regions:
  - iran
  - syria
teachers:
  - al-allama-al-hilli
aliases:
  known-as:
    - القطب التحتاني
  full:
    - محمد بن محمد
  laqab:
    - قطب الدين
  nisba:
    - الرازي
    - التحتاني
ids:
  openiti: 0766QutbDinRazi
  viaf: "90046369"
  tdv: razi-kutbuddin
sources:
  - work: kahhala
    at: 11/215
    for:
      - name
      - died
    says:
      born: 694
  - work: hadiyya
    at: 2/163
    for:
      - name
      - died
    says:
      born: 694
  - work: tdv
    at: razi-kutbuddin
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
