id: dayf-allah-al-zahrani
name:
  ar: ضيف الله الزهراني
  en: Dayf Allah al-Zahrani
prominence: 1
ids:
  shamela: 1020
review:
  status: model-labelled
