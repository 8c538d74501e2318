id: qutb-al-din-al-fali
name:
  ar: قطب الدين الفالي
  en: Qutb al-Din al-Fali
  translit: Quṭb al-Dīn al-Fālī
died: after 712
prominence: 1
fields:
  - exegete
regions:
  - iran
aliases:
  full:
    - محمد بن مسعود بن محمود
  nisba:
    - السيرافي
sources:
  - work: kahhala
    at: 12/20
    for:
      - name
    says:
      died: alive in 712
  - work: hadiyya
    at: 2/142
    for:
      - name
review:
  status: model-labelled
