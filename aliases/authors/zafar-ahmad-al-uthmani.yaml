id: zafar-ahmad-al-uthmani
name:
  ar: ظفر أحمد العثماني
  en: Zafar Ahmad al-Uthmani
died: 1394
prominence: 3
aliases:
  full:
    - ظفر أحمد بن لطيف
  nisba:
    - العثماني
    - التهانوي
    - الحنفي
  regional:
    - Zafar Ahmad Usmani
review:
  status: model-labelled
