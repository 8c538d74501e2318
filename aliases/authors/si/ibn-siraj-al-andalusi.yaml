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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
