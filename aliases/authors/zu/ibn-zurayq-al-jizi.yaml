id: ibn-zurayq-al-jizi
name:
  ar: ابن زريق الجيزي
  en: Ibn Zurayq al-Jizi
  translit: Ibn Zurayq al-Jīzī
died: 977
prominence: 2
school: shafii
fields:
  - astronomer
aliases:
  full:
    - محمد بن علي بن إبراهيم
  laqab:
    - شمس الدين
ids:
  tdv: ibn-zureyk-el-cizi
sources:
  - work: kahhala
    at: 10/299
    for:
      - name
      - died
  - work: hadiyya
    at: 2/251
    for:
      - name
      - died
  - work: tdv
    at: ibn-zureyk-el-cizi
    for:
      - name
      - died
review:
  status: model-labelled
