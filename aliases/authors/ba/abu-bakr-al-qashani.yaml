id: abu-bakr-al-qashani
name:
  ar: أبو بكر القاشاني
  en: Abu Bakr al-Qashani
  translit: Abū Bakr al-Qāshānī
prominence: 1
fields:
  - jurist
aliases:
  full:
    - محمد بن إسحاق
sources:
  - work: kahhala
    at: 9/41
    for:
      - name
    says:
      died: 280
  - work: hadiyya
    at: 2/20
    for:
      - name
    says:
      died: 280
review:
  status: model-labelled
