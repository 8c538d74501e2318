id: al-tawudi-ibn-suda
name:
  ar: التاودي ابن سودة
  en: al-Tawudi Ibn Suda
  translit: al-Tāwudī Ibn Sūdah
died: 1209
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - morocco
aliases:
  full:
    - محمد بن محمد الطالب
  kunya:
    - أبو عبد الله
  nisba:
    - الفاسي
ids:
  tdv: ibn-sude
sources:
  - work: tdv
    at: ibn-sude
    for:
      - name
      - died
review:
  status: model-labelled
