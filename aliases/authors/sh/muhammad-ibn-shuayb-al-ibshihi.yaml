id: muhammad-ibn-shuayb-al-ibshihi
name:
  ar: محمد بن شعيب الأبشيهي
  en: Muhammad ibn Shu'ayb al-Ibshihi
  translit: Muḥammad ibn Shuʻayb al-Ibshīhī
died: after 1021
prominence: 1
school: shafii
fields:
  - sufi
aliases:
  full:
    - محمد بن شعيب بن محمد
  nisba:
    - الحجازي
    - الشعيبي
sources:
  - work: kahhala
    at: 10/69
    for:
      - name
    says:
      died: alive in 1021
  - work: hadiyya
    at: 2/269
    for:
      - name
review:
  status: model-labelled
