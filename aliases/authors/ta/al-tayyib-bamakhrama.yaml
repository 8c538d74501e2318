id: al-tayyib-bamakhrama
name:
  ar: الطيب بامخرمة
  en: al-Tayyib Bamakhrama
born: 870
died: 947
prominence: 2
school: shafii
regions:
  - yemen
aliases:
  full:
    - الطيب بن عبد الله بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - الحضرمي
ids:
  shamela: 2878
  openiti: 0947BamakhramaHimyari
sources:
  - work: kahhala
    at: 5/45
    for:
      - name
      - born
      - died
      - school
  - work: kahhala
    at: 6/65
    for:
      - died
  - work: hadiyya
    at: 1/433
    for:
      - school
    says:
      died: 949
  - work: shamela
    for:
      - died
review:
  status: model-labelled
