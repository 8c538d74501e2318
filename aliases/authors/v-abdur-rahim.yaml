id: v-abdur-rahim
name:
  ar: ف. عبد الرحيم
  en: V. Abdur Rahim
died: 1445
prominence: 3
aliases:
  known-as:
    - فانيامبادي عبد الرحيم
ids:
  shamela: 969
review:
  status: model-labelled
