id: al-fadl-al-usayfiri
name:
  ar: الفضل العصيفري
  en: al-Fadl al-Usayfiri
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - الفضل بن أبي السعد
  nisba:
    - العصيفري
sources:
  - work: kahhala
    at: 8/68
    for:
      - name
  - work: hadiyya
    at: 1/820
    for:
      - name
    says:
      died: about 750
review:
  status: model-labelled
