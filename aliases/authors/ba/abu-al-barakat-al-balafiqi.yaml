id: abu-al-barakat-al-balafiqi
name:
  ar: أبو البركات البلفيقي
  en: Abu al-Barakat al-Balafiqi
  translit: Abū al-Barakāt al-Balafīqī
died: 771
prominence: 2
school: maliki
fields:
  - jurist
  - poet
regions:
  - andalus
aliases:
  full:
    - محمد بن محمد بن إبراهيم
  nisba:
    - السلمي
ids:
  tdv: ibnul-hac-el-billifiki
sources:
  - work: kahhala
    at: 11/178
    for:
      - name
      - died
  - work: hadiyya
    at: 2/165
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hac-el-billifiki
    for:
      - name
      - died
review:
  status: model-labelled
