id: muin-al-din-al-jajarmi
name:
  ar: معين الدين الجاجرمي
  en: Mu'in al-Din al-Jajarmi
  translit: Muʻīn al-Dīn al-Jājarmī
died: 613
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن إبراهيم بن أبي الفضل
  kunya:
    - أبو حامد
  nisba:
    - السهلي
sources:
  - work: kahhala
    at: 8/212
    for:
      - name
      - died
  - work: hadiyya
    at: 2/109
    for:
      - name
      - died
review:
  status: model-labelled
