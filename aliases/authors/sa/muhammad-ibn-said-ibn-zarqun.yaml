id: muhammad-ibn-said-ibn-zarqun
name:
  ar: محمد بن سعيد ابن زرقون
  en: Muhammad ibn Sa'id Ibn Zarqun
born: 502
died: 586
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن زرقون
  full:
    - محمد بن سعيد بن أحمد بن سعيد بن عبد البر
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - الإشبيلي
sources:
  - work: kahhala
    at: 10/25
    for:
      - name
      - born
      - died
review:
  status: model-labelled
