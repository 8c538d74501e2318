id: abu-abd-allah-al-saffar-al-tinmali
name:
  ar: أبو عبد الله الصفار التينملي
  en: Abu Abd Allah al-Saffar al-Tinmali
  translit: Abū ʻAbd Allāh al-Ṣaffār al-Tīnmalī
died: 761
prominence: 2
fields:
  - reciter
regions:
  - morocco
aliases:
  full:
    - محمد بن محمد بن إبراهيم
ids:
  tdv: saffar-muhammed-b-muhammed
sources:
  - work: tdv
    at: saffar-muhammed-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
