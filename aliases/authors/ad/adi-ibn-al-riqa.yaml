id: adi-ibn-al-riqa
name:
  ar: عدي بن الرقاع
  en: Adi ibn al-Riqa
  translit: ʻAdī ibn al-Riqāʻ
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - عدي بن زيد بن مالك
  nisba:
    - العاملي
sources:
  - work: kahhala
    at: 6/274
    for:
      - name
    says:
      died: alive in 99
  - work: openiti
    at: 0095CadiIbnRiqac
    for:
      - name
review:
  status: model-labelled
