id: al-niffari
name:
  ar: النفري
  en: al-Niffari
died: about 354
prominence: 2
aliases:
  full:
    - محمد بن عبد الجبار بن الحسن
  nisba:
    - النفري
ids:
  tdv: nifferi
sources:
  - work: kahhala
    at: 10/125
    for:
      - name
    says:
      died: 354
  - work: hadiyya
    at: 2/45
    says:
      died: 354
  - work: tdv
    at: nifferi
    for:
      - name
review:
  status: model-labelled
