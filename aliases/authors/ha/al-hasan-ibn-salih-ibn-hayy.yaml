id: al-hasan-ibn-salih-ibn-hayy
name:
  ar: الحسن بن صالح بن حي
  en: al-Hasan ibn Salih ibn Hayy
  translit: al-Ḥasan ibn Ṣāliḥ ibn Ḥayy
born: 100
died: 168
prominence: 2
fields:
  - jurist
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الحسن بن صالح بن حي
  nisba:
    - الهمداني
    - الكوفي
sources:
  - work: kahhala
    at: 3/231
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/265
    for:
      - name
      - born
      - died
review:
  status: model-labelled
