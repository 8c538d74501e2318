id: abd-al-aziz-ibn-shaddad-al-sanhaji
name:
  ar: عبد العزيز بن شداد الصنهاجي
  en: Abd al-Aziz ibn Shaddad al-Sanhaji
died: after 582
prominence: 1
fields:
  - historian
regions:
  - ifriqiya
  - syria
aliases:
  full:
    - عبد العزيز بن شداد بن تميم
ids:
  tdv: ibn-seddad-abdulaziz
sources:
  - work: tdv
    at: ibn-seddad-abdulaziz
    for:
      - name
review:
  status: model-labelled
