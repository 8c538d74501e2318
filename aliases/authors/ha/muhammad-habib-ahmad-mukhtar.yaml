id: muhammad-habib-ahmad-mukhtar
name:
  ar: محمد حبيب أحمد مختار
  en: Muhammad Habib Ahmad Mukhtar
prominence: 1
ids:
  shamela: 2049
review:
  status: model-labelled
