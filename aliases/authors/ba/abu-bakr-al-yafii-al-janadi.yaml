id: abu-bakr-al-yafii-al-janadi
name:
  ar: أبو بكر اليافعي الجندي
  en: Abu Bakr al-Yafi'i al-Janadi
died: 552
prominence: 1
fields:
  - jurist
  - poet
regions:
  - yemen
aliases:
  nisba:
    - اليافعي
    - الجندي
sources:
  - work: kahhala
    at: 3/66
    for:
      - name
      - died
  - work: hadiyya
    at: 1/234
    for:
      - name
    says:
      died: 553
review:
  status: model-labelled
