id: abd-al-haqq-al-turkumani
name:
  ar: عبد الحق التركماني
  en: Abd al-Haqq al-Turkumani
prominence: 1
aliases:
  nisba:
    - التركماني
ids:
  shamela: 3146
review:
  status: model-labelled
