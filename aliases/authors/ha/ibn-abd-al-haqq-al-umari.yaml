id: ibn-abd-al-haqq-al-umari
name:
  ar: ابن عبد الحق العمري
  en: Ibn Abd al-Haqq al-Umari
died: about 1024
prominence: 1
aliases:
  nisba:
    - الطرابلسي
ids:
  shamela: 2985
  openiti: 1024IbnCabdHaqqCumari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
