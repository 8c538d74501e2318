id: abu-zayd-al-dabbagh
name:
  ar: أبو زيد الدباغ
  en: Abu Zayd al-Dabbagh
  translit: Abū Zayd al-Dabbāgh
died: 699
prominence: 2
school: maliki
fields:
  - historian
  - traditionist
regions:
  - ifriqiya
aliases:
  full:
    - عبد الرحمن بن محمد بن علي
  nisba:
    - الأنصاري
    - القيرواني
ids:
  tdv: debbag-abdurrahman-b-muhammed
sources:
  - work: kahhala
    at: 5/185
    for:
      - name
    says:
      died: 689
  - work: hadiyya
    at: 1/526
    for:
      - name
      - died
  - work: tdv
    at: debbag-abdurrahman-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
