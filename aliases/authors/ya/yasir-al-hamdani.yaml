id: yasir-al-hamdani
name:
  ar: ياسر الحمداني
  en: Yasir al-Hamdani
prominence: 1
ids:
  shamela: 2439
review:
  status: model-labelled
