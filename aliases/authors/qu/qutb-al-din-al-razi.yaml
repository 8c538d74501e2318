id: qutb-al-din-al-razi
name:
  ar: قطب الدين الرازي
  en: Qutb al-Din al-Razi
  translit: Quṭb al-Dīn al-Rāzī
born: about 692
died: 766
prominence: 3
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
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
