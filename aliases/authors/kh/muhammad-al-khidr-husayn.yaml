id: muhammad-al-khidr-husayn
name:
  ar: محمد الخضر حسين
  en: Muhammad al-Khidr Husayn
born: 1292
died: 1377 or 1378
prominence: 2
school: maliki
regions:
  - ifriqiya
  - egypt
aliases:
  known-as:
    - الخضر حسين
ids:
  shamela: 2855
  openiti: 1377MuhammadKhidrHusayn
sources:
  - work: kahhala
    at: 9/279
    for:
      - name
      - born
    says:
      died: 1377
review:
  status: model-labelled
