id: abu-bishr-al-ammi
name:
  ar: أبو بشر العمي
  en: Abu Bishr al-Ammi
  translit: Abū Bishr al-ʻAmmī
died: after 350
prominence: 1
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - أحمد بن إبراهيم
sources:
  - work: kahhala
    at: 1/134
    for:
      - name
      - died
  - work: hadiyya
    at: 1/63
    for:
      - name
    says:
      died: 350
review:
  status: model-labelled
