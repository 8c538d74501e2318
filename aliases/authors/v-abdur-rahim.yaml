id: v-abdur-rahim
name:
  ar: ف. عبد الرحيم
  en: F. Abd al-Rahim
died: 1445
prominence: 3
aliases:
  known-as:
    - V. Abdur Rahim
    - فانيامبادي عبد الرحيم
ids:
  shamela: 969
review:
  status: model-labelled
