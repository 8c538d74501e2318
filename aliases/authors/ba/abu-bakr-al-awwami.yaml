id: abu-bakr-al-awwami
name:
  ar: أبو بكر العوامي
  en: Abu Bakr al-Awwami
  translit: Abū Bakr al-ʻAwwāmī
died: about 350
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - محمد بن إبراهيم
sources:
  - work: kahhala
    at: 8/211
    for:
      - name
    says:
      died: 350
  - work: hadiyya
    at: 2/43
    for:
      - name
    says:
      died: 350
review:
  status: model-labelled
