id: lutf-allah-al-qaramani
name:
  ar: لطف الله القرماني
  en: Lutf Allah al-Qaramani
died: 894
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - لطف الله بن عبد الله
  nisba:
    - القرماني
sources:
  - work: kahhala
    at: 8/155
    for:
      - name
      - died
  - work: hadiyya
    at: 1/839
    for:
      - name
      - died
review:
  status: model-labelled
