id: al-musabbihi
name:
  ar: المسبحي
  en: al-Musabbihi
  translit: al-Musabbiḥī
born: 366
died: 420
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن عبيد الله بن أحمد
  laqab:
    - عز الملك
  nisba:
    - الحراني
    - المصري
sources:
  - work: kahhala
    at: 10/276
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/63
    for:
      - name
      - died
    says:
      born: 336
review:
  status: model-labelled
