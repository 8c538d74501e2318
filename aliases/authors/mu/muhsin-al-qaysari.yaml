id: muhsin-al-qaysari
name:
  ar: محسن القيصري
  en: Muhsin al-Qaysari
  translit: Muḥsin al-Qayṣarī
died: about 761
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  regional:
    - Muhsin-i Kayserî
ids:
  tdv: muhsin-i-kayseri
sources:
  - work: tdv
    at: muhsin-i-kayseri
    for:
      - name
review:
  status: model-labelled
