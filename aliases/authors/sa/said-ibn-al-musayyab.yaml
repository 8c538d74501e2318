id: said-ibn-al-musayyab
name:
  ar: سعيد بن المسيب
  en: Sa'id ibn al-Musayyab
  translit: Saʻīd ibn al-Musayyab
died: 94
prominence: 4
fields:
  - jurist
  - traditionist
regions:
  - hijaz
aliases:
  known-as:
    - ابن المسيب
  full:
    - سعيد بن المسيب بن حزن
  kunya:
    - أبو محمد
  nisba:
    - المخزومي
ids:
  tdv: said-b-museyyeb
sources:
  - work: taqrib
    at: "2396"
    for:
      - name
      - aliases
    says:
      died: after 90
  - work: tdv
    at: said-b-museyyeb
    for:
      - name
      - died
review:
  status: model-labelled
