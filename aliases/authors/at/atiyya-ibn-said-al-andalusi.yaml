id: atiyya-ibn-said-al-andalusi
name:
  ar: عطية بن سعيد الأندلسي
  en: Atiyya ibn Sa'id al-Andalusi
  translit: ʻAṭīyah ibn Saʻīd al-Andalusī
died: 407 or 408
prominence: 2
fields:
  - sufi
  - traditionist
aliases:
  full:
    - عطية بن سعيد بن عبد الله
  kunya:
    - أبو محمد
ids:
  tdv: atiyye-b-said
sources:
  - work: kahhala
    at: 6/286
    for:
      - name
    says:
      died: 408
  - work: hadiyya
    at: 1/665
    for:
      - name
    says:
      died: 407
  - work: tdv
    at: atiyye-b-said
    for:
      - name
    says:
      died: 407
review:
  status: model-labelled
