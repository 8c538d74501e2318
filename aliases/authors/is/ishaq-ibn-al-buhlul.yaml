id: ishaq-ibn-al-buhlul
name:
  ar: إسحاق بن البهلول
  en: Ishaq ibn al-Buhlul
  translit: Isḥāq ibn al-Buhlūl
born: 164
died: 252
prominence: 1
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  full:
    - إسحاق بن البهلول بن حسان
  kunya:
    - أبو يعقوب
  nisba:
    - التنوخي
    - الأنباري
sources:
  - work: kahhala
    at: 2/231
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/198
    for:
      - name
      - died
review:
  status: model-labelled
