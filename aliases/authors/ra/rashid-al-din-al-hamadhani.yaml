id: rashid-al-din-al-hamadhani
name:
  ar: رشيد الدين الهمذاني
  en: Rashid al-Din al-Hamadhani
  translit: Rashīd al-Dīn al-Hamadhānī
born: about 645
died: 718
prominence: 3
fields:
  - historian
  - statesman
regions:
  - iran
aliases:
  known-as:
    - رشيد الدين فضل الله
  full:
    - فضل الله بن أبي الخير
  laqab:
    - رشيد الدين
  nisba:
    - الهمذاني
    - الهمداني
ids:
  viaf: "90056948"
  tdv: residuddin-fazlullah-i-hemedani
sources:
  - work: kahhala
    at: 8/74
    for:
      - name
      - died
    says:
      born: 646
  - work: hadiyya
    at: 1/821
    says:
      died: 716
  - work: tdv
    at: residuddin-fazlullah-i-hemedani
    for:
      - died
review:
  status: model-labelled
