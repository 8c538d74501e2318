id: sibt-ibn-al-taawidhi
name:
  ar: سبط ابن التعاويذي
  en: Sibt Ibn al-Ta'awidhi
  translit: Sibṭ Ibn al-Taʻāwīdhī
born: 519
died: 583 or 584
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - ابن التعاويذي
  full:
    - محمد بن عبيد الله بن عبد الله
  kunya:
    - أبو الفتح
ids:
  openiti: 0583SibtIbnTacawidhiShacir
  tdv: sibt-ibnut-teavizi
sources:
  - work: kahhala
    at: 10/278
    for:
      - name
      - born
    says:
      died: 583
  - work: hadiyya
    at: 2/101
    for:
      - name
    says:
      died: 584
  - work: openiti
    at: 0583SibtIbnTacawidhiShacir
    for:
      - name
    says:
      died: 583
  - work: tdv
    at: sibt-ibnut-teavizi
    for:
      - name
    says:
      died: 584
  - work: fihrist
    at: person_284702149
    for:
      - name
review:
  status: model-labelled
