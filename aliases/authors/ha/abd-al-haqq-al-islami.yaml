id: abd-al-haqq-al-islami
name:
  ar: عبد الحق الإسلامي
  en: Abd al-Haqq al-Islami
died: 8th century
prominence: 1
ids:
  shamela: 2419
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
