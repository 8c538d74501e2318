id: abd-allah-ibn-muhammad-ibn-abd-al-wahhab
name:
  ar: عبد الله بن محمد بن عبد الوهاب
  en: Abd Allah ibn Muhammad ibn Abd al-Wahhab
died: 1242
prominence: 2
school: hanbali
regions:
  - najd
teachers:
  - muhammad-ibn-abd-al-wahhab
aliases:
  kunya:
    - أبو سليمان
  nisba:
    - التميمي
    - النجدي
ids:
  shamela: 1015
  openiti: 1242IbnMuhammadIbnCabdWahhabNajdi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
