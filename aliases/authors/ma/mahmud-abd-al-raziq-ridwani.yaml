id: mahmud-abd-al-raziq-ridwani
name:
  ar: محمود عبد الرازق رضواني
  en: Mahmud Abd al-Raziq Ridwani
prominence: 1
ids:
  shamela: 1202
review:
  status: model-labelled
