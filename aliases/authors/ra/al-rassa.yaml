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
  - work: kahhala
    at: 11/137
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/216
    for:
      - name
      - school
    says:
      died: about 895
  - work: tdv
    at: rassa
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
