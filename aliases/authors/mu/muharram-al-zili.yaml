id: muharram-al-zili
name:
  ar: محرم الزيلي
  en: Muharram al-Zili
  translit: Muḥarram al-Zīlī
died: about 1010
prominence: 2
school: hanafi
fields:
  - jurist
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Zileli Muharrem Efendi
ids:
  tdv: zileli-muharrem-efendi
sources:
  - work: tdv
    at: zileli-muharrem-efendi
    for:
      - name
review:
  status: model-labelled
