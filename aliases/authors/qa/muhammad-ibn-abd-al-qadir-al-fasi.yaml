id: muhammad-ibn-abd-al-qadir-al-fasi
name:
  ar: محمد بن عبد القادر الفاسي
  en: Muhammad ibn Abd al-Qadir al-Fasi
  translit: Muḥammad ibn ʻAbd al-Qādir al-Fāsī
born: 1042
died: 1116
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد القادر بن علي
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 10/182
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/309
    for:
      - name
      - born
    says:
      died: 1118
review:
  status: model-labelled
