id: abu-ali-al-sakuni
name:
  ar: أبو علي السكوني
  en: Abu Ali al-Sakuni
  translit: Abū ʻAlī al-Sakūnī
died: 717
prominence: 2
school: maliki
fields:
  - theologian
regions:
  - ifriqiya
aliases:
  full:
    - عمر بن محمد
ids:
  openiti: 0717AbuCaliSakuni
  tdv: sekuni
sources:
  - work: kahhala
    at: 7/309
    for:
      - name
      - died
  - work: hadiyya
    at: 1/788
    for:
      - name
      - died
  - work: openiti
    at: 0717AbuCaliSakuni
    for:
      - name
      - died
  - work: tdv
    at: sekuni
    for:
      - name
      - died
  - work: fihrist
    at: person_19652691
    for:
      - name
review:
  status: model-labelled
