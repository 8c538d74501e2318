id: al-rassa
name:
  ar: الرصاع
  en: al-Rassa
died: 894
prominence: 2
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن قاسم
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - التونسي
ids:
  shamela: 905
  openiti: 0894IbnQasimRassacTunisi
  tdv: rassa
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
