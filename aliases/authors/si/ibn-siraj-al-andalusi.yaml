id: ibn-siraj-al-andalusi
name:
  ar: ابن سراج الأندلسي
  en: Ibn Siraj al-Andalusi
died: 848
prominence: 1
school: maliki
regions:
  - andalus
aliases:
  full:
    - محمد بن محمد بن سراج
  ism:
    - محمد
  kunya:
    - أبو القاسم
  nisba:
    - الغرناطي
ids:
  shamela: 2516
  openiti: 0848IbnSarrajAndalusi
  tdv: ibn-sirac
sources:
  - work: kahhala
    at: 11/218
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: ibn-sirac
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
