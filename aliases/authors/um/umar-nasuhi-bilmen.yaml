id: umar-nasuhi-bilmen
name:
  ar: عمر نصوحي بيلمن
  en: Umar Nasuhi Bilmen
  translit: ʻUmar Naṣūḥī Bīlman
died: 1391
prominence: 3
school: hanafi
fields:
  - jurist
  - exegete
regions:
  - anatolia
aliases:
  regional:
    - Ömer Nasuhi Bilmen
review:
  status: model-labelled
