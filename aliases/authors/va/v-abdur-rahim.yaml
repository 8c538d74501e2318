id: v-abdur-rahim
name:
  ar: ف. عبد الرحيم
  en: V. Abdur Rahim
  translit: F. ʻAbd al-Raḥīm
born: 1352
died: 1445
prominence: 3
tradition: sunni
fields:
  - philologist
regions:
  - hijaz
  - south-asia
aliases:
  known-as:
    - فانيامبادي عبد الرحيم
ids:
  shamela: 969
review:
  status: model-labelled
