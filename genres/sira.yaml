id: sira
name:
  ar: السيرة النبوية
  en: Life of the Prophet
  translit: al-Sira al-Nabawiyya
prominence: 5
aliases:
  known-as:
    - السيرة
    - السير
    - سيرة النبي
    - Prophetic biography
    - Biography of the Prophet
    - Sirah Nabawiyah
  sub-topic:
    - المغازي
    - الشمائل
    - دلائل النبوة
    - الخصائص النبوية
    - المولد
ids:
  shamela: 24
review:
  status: model-labelled
