id: shabbir-ahmad-al-uthmani
name:
  ar: شبير أحمد العثماني
  en: Shabbir Ahmad al-Uthmani
died: 1369
prominence: 3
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
