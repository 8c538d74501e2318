id: ubayd-allah-ibn-umar-al-hadrami
name:
  ar: عبيد الله بن عمر الحضرمي
  en: Ubayd Allah ibn Umar al-Hadrami
  translit: ʻUbayd Allāh ibn ʻUmar al-Ḥaḍramī
died: 550
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - عبيد الله بن عمر بن هشام
  kunya:
    - أبو مروان
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 6/242
    for:
      - name
      - died
  - work: hadiyya
    at: 1/649
    for:
      - name
      - died
review:
  status: model-labelled
