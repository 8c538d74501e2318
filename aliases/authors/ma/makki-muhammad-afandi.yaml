id: makki-muhammad-afandi
name:
  ar: مكي محمد أفندي
  en: Makki Muhammad Afandi
  translit: Makkī Muḥammad Afandī
died: 1212
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن خليل
  regional:
    - Mekkî Mehmed Efendi
ids:
  tdv: mekki-mehmed-efendi
sources:
  - work: kahhala
    at: 12/48
    for:
      - name
      - died
  - work: kahhala
    at: 9/289
    for:
      - name
      - died
  - work: hadiyya
    at: 2/457
    for:
      - name
      - died
  - work: tdv
    at: mekki-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
