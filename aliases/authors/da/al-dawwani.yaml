id: al-dawwani
name:
  ar: جلال الدين الدواني
  en: Jalal al-Din al-Dawwani
  translit: Jalāl al-Dīn al-Dawwānī
born: about 830
died: 908 or 918
prominence: 3
school: shafii
theology: ashari
fields:
  - philosopher
  - theologian
regions:
  - iran
aliases:
  known-as:
    - الدواني
  full:
    - محمد بن أسعد
  laqab:
    - جلال الدين
  nisba:
    - الدواني
    - الصديقي
    - الشافعي
ids:
  shamela: 2417
  openiti: 0908JalalDinDawwani
  viaf: "159962989"
  tdv: devvani
sources:
  - work: kahhala
    at: 9/47
    for:
      - name
      - school
    says:
      died: 928
  - work: hadiyya
    at: 2/224
    for:
      - name
      - school
    says:
      died: 908
  - work: tdv
    at: devvani
    says:
      died: 908
review:
  status: model-labelled
