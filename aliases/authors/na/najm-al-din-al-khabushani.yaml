id: najm-al-din-al-khabushani
name:
  ar: نجم الدين الخبوشاني
  en: Najm al-Din al-Khabushani
born: 510
died: 587
prominence: 2
school: shafii
fields:
  - jurist
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن الموفق بن سعيد بن علي بن حسن
  kunya:
    - أبو البركات
  laqab:
    - نجم الدين
  nisba:
    - الخبوشاني
sources:
  - work: kahhala
    at: 12/68
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
