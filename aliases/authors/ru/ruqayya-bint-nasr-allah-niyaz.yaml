id: ruqayya-bint-nasr-allah-niyaz
name:
  ar: رقية بنت نصر الله نياز
  en: Ruqayya bint Nasr Allah Niyaz
prominence: 1
ids:
  shamela: 2021
review:
  status: model-labelled
