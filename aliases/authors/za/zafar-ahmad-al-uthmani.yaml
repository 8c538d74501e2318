id: zafar-ahmad-al-uthmani
name:
  ar: ظفر أحمد العثماني
  en: Zafar Ahmad al-Uthmani
  translit: Ẓafar Aḥmad al-ʻUthmānī
born: 1310
died: 1394
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - south-asia
teachers:
  - ashraf-ali-thanawi
  - khalil-ahmad-al-saharanfuri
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
