id: said-ibn-al-haddad
name:
  ar: سعيد بن الحداد
  en: Sa'id ibn al-Haddad
  translit: Saʻīd ibn al-Ḥaddād
born: 219
died: 302
prominence: 2
fields:
  - jurist
  - theologian
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن الحداد
  full:
    - سعيد بن محمد بن صبيح
  kunya:
    - أبو عثمان
  nisba:
    - الغساني
    - القيرواني
ids:
  tdv: ibnul-haddad-el-magribi
sources:
  - work: kahhala
    at: 4/230
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/389
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-haddad-el-magribi
    for:
      - name
      - died
review:
  status: model-labelled
