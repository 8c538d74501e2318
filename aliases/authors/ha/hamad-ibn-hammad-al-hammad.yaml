id: hamad-ibn-hammad-al-hammad
name:
  ar: حمد بن حماد الحماد
  en: Hamad ibn Hammad al-Hammad
prominence: 1
ids:
  shamela: 2110
review:
  status: model-labelled
