id: taqi-usmani
name:
  ar: محمد تقي العثماني
  en: Taqi Usmani
  translit: Muḥammad Taqī al-ʻUthmānī
born: 1362
died: living
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - south-asia
teachers:
  - muhammad-shafi-al-uthmani
aliases:
  known-as:
    - تقي العثماني
  full:
    - محمد تقي بن محمد شفيع
  nisba:
    - العثماني
    - الحنفي
  regional:
    - Taqi Usmani
ids:
  shamela: 1419
note: Pakistani Deobandi jurist and former judge, an authority on Islamic finance.
review:
  status: model-labelled
