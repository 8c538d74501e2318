id: sharaf-al-din-al-rami
name:
  ar: شرف الدين الرامي
  en: Sharaf al-Din al-Rami
  translit: Sharaf al-Dīn al-Rāmī
died: about 795
prominence: 2
fields:
  - poet
  - rhetorician
regions:
  - iran
aliases:
  full:
    - حسن بن محمد
  nisba:
    - التبريزي
ids:
  tdv: rami
sources:
  - work: hadiyya
    at: 1/286
    for:
      - name
    says:
      died: 770
  - work: tdv
    at: rami
    for:
      - name
  - work: fihrist
    at: person_24580146
    for:
      - name
review:
  status: model-labelled
