id: abu-mansur-al-daqiqi
name:
  ar: أبو منصور الدقيقي
  en: Abu Mansur al-Daqiqi
died: about 366
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - الدقيقي الطوسي
  full:
    - محمد بن أحمد
ids:
  tdv: dakiki
sources:
  - work: tdv
    at: dakiki
    for:
      - name
review:
  status: model-labelled
