id: muhammad-al-arabi-al-fasi
name:
  ar: محمد العربي الفاسي
  en: Muhammad al-Arabi al-Fasi
  translit: Muḥammad al-ʻArabī al-Fāsī
born: 988
died: 1052
prominence: 2
school: maliki
regions:
  - morocco
aliases:
  known-as:
    - العربي الفاسي
  full:
    - محمد العربي بن يوسف
  kunya:
    - أبو حامد
  nisba:
    - الفهري
sources:
  - work: kahhala
    at: 6/278
    for:
      - name
      - died
  - work: kahhala
    at: 10/290
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/280
    for:
      - name
      - born
      - died
review:
  status: model-labelled
