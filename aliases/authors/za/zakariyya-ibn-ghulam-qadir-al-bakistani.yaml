id: zakariyya-ibn-ghulam-qadir-al-bakistani
name:
  ar: زكريا بن غلام قادر الباكستاني
  en: Zakariyya ibn Ghulam Qadir al-Bakistani
prominence: 1
ids:
  shamela: 1009
review:
  status: model-labelled
