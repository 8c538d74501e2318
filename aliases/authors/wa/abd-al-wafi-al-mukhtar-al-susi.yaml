id: abd-al-wafi-al-mukhtar-al-susi
name:
  ar: عبد الوافي المختار السوسي
  en: Abd al-Wafi al-Mukhtar al-Susi
prominence: 1
ids:
  shamela: 189
review:
  status: model-labelled
