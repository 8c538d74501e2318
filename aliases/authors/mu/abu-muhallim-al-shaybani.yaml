id: abu-muhallim-al-shaybani
name:
  ar: أبو محلم الشيباني
  en: Abu Muhallim al-Shaybani
  translit: Abū Muḥallim al-Shaybānī
died: 245 or 248
prominence: 1
fields:
  - philologist
aliases:
  full:
    - محمد بن هشام بن عوف
  nisba:
    - التميمي
    - السعدي
sources:
  - work: kahhala
    at: 12/92
    for:
      - name
    says:
      died: 245
  - work: hadiyya
    at: 2/14
    for:
      - name
    says:
      died: 248
review:
  status: model-labelled
