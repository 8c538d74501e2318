id: abd-al-qadir-al-damasi
name:
  ar: عبد القادر الدماصي
  en: Abd al-Qadir al-Damasi
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن أبي بكر بن خضر
  nisba:
    - الدماصي
sources:
  - work: kahhala
    at: 5/284
    for:
      - name
    says:
      died: 859
  - work: hadiyya
    at: 1/597
    for:
      - name
    says:
      died: about 859
review:
  status: model-labelled
