id: abd-al-latif-al-jami
name:
  ar: عبد اللطيف الجامي
  en: Abd al-Latif al-Jami
  translit: ʻAbd al-Laṭīf al-Jāmī
died: 963
prominence: 1
fields:
  - sufi
aliases:
  full:
    - عبد اللطيف بن عبد المؤمن
  nisba:
    - الأحمدي
sources:
  - work: kahhala
    at: 6/13
    for:
      - name
      - died
  - work: hadiyya
    at: 1/617
    for:
      - name
      - died
review:
  status: model-labelled
