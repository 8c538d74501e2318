id: shabbir-ahmad-al-uthmani
name:
  ar: شبير أحمد العثماني
  en: Shabbir Ahmad al-Uthmani
  translit: Shabbīr Aḥmad al-ʻUthmānī
born: about 1305
died: 1369
prominence: 3
school: hanafi
tradition: sunni
fields:
  - exegete
  - traditionist
regions:
  - south-asia
aliases:
  full:
    - شبير أحمد بن فضل الرحمن
  nisba:
    - العثماني
    - الديوبندي
  regional:
    - Shabbir Ahmad Usmani
review:
  status: model-labelled
