id: sufism
name:
  ar: التصوف
  en: Sufism
  translit: al-Tasawwuf
prominence: 4
aliases:
  known-as:
    - الصوفية
    - Islamic mysticism
    - Mysticism
    - Soufisme
    - Sufismus
  sub-topic:
    - العرفان
    - الطرق الصوفية
    - Sufi orders
ids:
  nearest_shamela: 23
review:
  status: model-labelled
