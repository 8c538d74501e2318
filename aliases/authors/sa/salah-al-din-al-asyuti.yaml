id: salah-al-din-al-asyuti
name:
  ar: صلاح الدين الأسيوطي
  en: Salah al-Din al-Asyuti
  translit: Ṣalāḥ al-Dīn al-Asyūṭī
born: 783
died: 856 or 859
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمد بن أبي بكر بن علي
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 9/113
    for:
      - name
      - born
    says:
      died: 859
  - work: hadiyya
    at: 2/199
    for:
      - name
      - born
    says:
      died: 856
review:
  status: model-labelled
