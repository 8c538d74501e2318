id: wahba-al-zuhayli
name:
  ar: وهبة الزحيلي
  en: Wahba al-Zuhayli
  translit: Wahbah al-Zuḥaylī
born: about 1351
died: 1436
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - syria
teachers:
  - muhammad-abu-zahra
aliases:
  known-as:
    - الزحيلي
  full:
    - وهبة بن مصطفى
  nisba:
    - الزحيلي
ids:
  shamela: 1052
note: Syrian professor of Islamic law, author of a large comparative manual and a Qur'an commentary.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
