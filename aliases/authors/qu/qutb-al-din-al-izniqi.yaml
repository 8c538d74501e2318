id: qutb-al-din-al-izniqi
name:
  ar: قطب الدين الإزنيقي
  en: Qutb al-Din al-Izniqi
  translit: Quṭb al-Dīn al-Iznīqī
died: 821
prominence: 2
school: hanafi
fields:
  - jurist
  - sufi
regions:
  - anatolia
aliases:
  ism:
    - محمد
  regional:
    - Kutbüddin İznikî
ids:
  tdv: kutbuddin-izniki
sources:
  - work: kahhala
    at: 8/133
    for:
      - name
      - died
  - work: kahhala
    at: 12/81
    for:
      - name
      - died
  - work: hadiyya
    at: 2/184
    for:
      - name
      - died
  - work: tdv
    at: kutbuddin-izniki
    for:
      - name
      - died
review:
  status: model-labelled
