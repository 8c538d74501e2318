id: abd-allah-ibn-ibrahim-al-hijari
name:
  ar: عبد الله بن إبراهيم الحجاري
  en: Abd Allah ibn Ibrahim al-Hijari
  translit: ʻAbd Allāh ibn Ibrāhīm al-Ḥijārī
died: 6th century
prominence: 2
fields:
  - historian
  - litterateur
regions:
  - andalus
aliases:
  full:
    - عبد الله بن إبراهيم
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 6/18
    for:
      - name
    says:
      died: 584
  - work: hadiyya
    at: 1/457
    for:
      - name
    says:
      died: 584
review:
  status: model-labelled
