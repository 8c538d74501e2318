id: abd-al-hamid-al-zahrawi
name:
  ar: عبد الحميد الزهراوي
  en: Abd al-Hamid al-Zahrawi
  translit: ʻAbd al-Ḥamīd al-Zahrāwī
died: 1334
prominence: 2
fields:
  - statesman
regions:
  - syria
aliases:
  full:
    - عبد الحميد بن محمد شاكر بن إبراهيم
sources:
  - work: kahhala
    at: 5/104
    for:
      - name
      - died
review:
  status: model-labelled
